package dev.pdfprinter.render.input;

import java.util.ArrayDeque;
import java.util.Deque;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.LocatorImpl;
import org.xml.sax.helpers.XMLFilterImpl;

/** Stands before a validator, and turns its first complaint into a {@link Violation}. */
final class Validation extends XMLFilterImpl {
  private final Deque<String> path = new ArrayDeque<>();
  private Locator place = new LocatorImpl();
  private long elementsRead;

  Validation(ContentHandler validator) {
    setContentHandler(validator);
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    place = locator;
    super.setDocumentLocator(locator);
  }

  @Override
  public void startElement(String uri, String name, String qualified, Attributes attributes)
      throws SAXException {
    elementsRead++;
    path.push(name);
    try {
      super.startElement(uri, name, qualified, attributes);
    } catch (SAXParseException complaint) {
      String said = String.valueOf(complaint.getMessage());
      throw violation(attributeMeant(said, attributes), said);
    }
  }

  @Override
  public void endElement(String uri, String name, String qualified) throws SAXException {
    try {
      super.endElement(uri, name, qualified);
    } catch (SAXParseException complaint) {
      throw violation("", String.valueOf(complaint.getMessage()));
    }
    path.pop();
  }

  /** The validator's first complaint about a value quotes it, but does not say whose it is. */
  private static String attributeMeant(String said, Attributes attributes) {
    if (!said.startsWith("cvc-complex-type")) {
      for (int i = 0; i < attributes.getLength(); i++) {
        if (said.contains("'" + attributes.getValue(i).strip() + "'")) {
          return "/@" + attributes.getLocalName(i);
        }
      }
    }
    return "";
  }

  private Violation violation(String attribute, String said) {
    String element = path.pop();
    String where = (path.isEmpty() ? "" : path.peek() + "/") + element + attribute;
    return new Violation(where + ": " + SchemaMessages.ofInvalid(said), place, elementsRead);
  }
}
