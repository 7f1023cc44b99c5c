package dev.pdfprinter.render.model;

import dev.pdfprinter.render.DocumentMemory;
import dev.pdfprinter.render.MemoryAllowance;
import java.io.IOException;
import java.io.StringReader;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Binds layout XML that a test has written out. */
public final class Layouts {
  private Layouts() {}

  /** A document of the given content. */
  public static Document document(String content) {
    return document("", content);
  }

  public static Document document(String attributes, String content) {
    return parse(
        "<document xmlns='"
            + LayoutBinder.NAMESPACE
            + "' "
            + attributes
            + ">"
            + content
            + "</document>");
  }

  /** A document of one section. */
  public static Document section(String blocks) {
    return document("<section>" + blocks + "</section>");
  }

  public static Document parse(String xml) {
    var binder = new LayoutBinder(5_000, new DocumentMemory(MemoryAllowance.UNLIMITED));
    try {
      var reader = SAXParserFactory.newDefaultNSInstance().newSAXParser().getXMLReader();
      reader.setContentHandler(binder);
      reader.parse(new InputSource(new StringReader(xml)));
      return binder.document();
    } catch (SAXException | ParserConfigurationException | IOException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }
}
