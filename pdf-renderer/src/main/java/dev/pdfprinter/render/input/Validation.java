package dev.pdfprinter.render.input;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.validation.Schema;
import javax.xml.validation.ValidatorHandler;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.LocatorImpl;
import org.xml.sax.helpers.XMLFilterImpl;

/** Stands before a validator, and turns its first complaint into a {@link Violation}. */
public final class Validation extends XMLFilterImpl {
  private static final String AUGMENT_PSVI =
      "http://apache.org/xml/features/validation/schema/augment-psvi";

  private final Deque<String> path = new ArrayDeque<>();
  private Locator place = new LocatorImpl();
  private long elementsRead;

  private Validation(ContentHandler validator) {
    setContentHandler(validator);
  }

  /** For a handler that validates by itself. */
  public static ContentHandler explaining(ContentHandler validator) {
    return new Validation(validator);
  }

  /** Validates, and passes the document on without the white space that only indents it. */
  public static ContentHandler against(Schema schema, ContentHandler next) {
    ValidatorHandler validator = schema.newValidatorHandler();
    try {
      validator.setProperty(XmlReaders.LOCALE, Locale.ROOT);
      validator.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
      validator.setFeature(AUGMENT_PSVI, false);
    } catch (SAXException e) {
      throw new IllegalStateException("The JDK's validator lacks a documented feature", e);
    }
    var withoutIndents =
        new XMLFilterImpl() {
          @Override
          public void ignorableWhitespace(char[] text, int start, int length) {}
        };
    withoutIndents.setContentHandler(next);
    validator.setContentHandler(withoutIndents);
    return new Validation(validator);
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
    return new Violation(
        where + ": " + Explanations.ofInvalid(said),
        Objects.requireNonNullElse(place.getSystemId(), ""),
        place.getLineNumber(),
        elementsRead);
  }
}
