package dev.pdfprinter.render.input;

import java.util.Locale;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;

/** The one way in which this module gets an XML parser. */
public final class XmlReaders {
  /** Messages are reworded by their English text, whatever the machine's language. */
  public static final String LOCALE = "http://apache.org/xml/properties/locale";

  /** Without a DOCTYPE there are no entities, so a document can name no file or address. */
  public static final String NO_DOCTYPE = "http://apache.org/xml/features/disallow-doctype-decl";

  private XmlReaders() {}

  /** A new parser that knows namespaces and refuses a DOCTYPE. */
  public static XMLReader hardened() {
    try {
      XMLReader reader = SAXParserFactory.newDefaultNSInstance().newSAXParser().getXMLReader();
      reader.setFeature(NO_DOCTYPE, true);
      reader.setProperty(LOCALE, Locale.ROOT);
      // Newer JDKs limit these by default. Our own limits on size and depth are the ones that hold.
      reader.setProperty("jdk.xml.maxElementDepth", "0");
      reader.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
      reader.setProperty("jdk.xml.totalEntitySizeLimit", "0");
      return reader;
    } catch (ParserConfigurationException | SAXException e) {
      throw new IllegalStateException("The JDK's XML parser lacks a documented feature", e);
    }
  }
}
