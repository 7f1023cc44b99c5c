package dev.pdfprinter.bench.peer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.SAXParserFactory;
import javax.xml.transform.sax.SAXSource;
import net.sf.saxon.s9api.DOMDestination;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.QName;
import net.sf.saxon.s9api.XdmMap;
import net.sf.saxon.s9api.XdmNode;
import net.sf.saxon.s9api.Xslt30Transformer;
import net.sf.saxon.s9api.XsltExecutable;
import org.w3c.dom.DOMImplementation;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/** From UBL to a page's DOM. One pass parses and validates, and no HTML is ever written out. */
final class InvoiceHtml {
  private static final String LABELS = "/dev/pdfprinter/render/bundled/builtin/library/wording/";

  private final Processor saxon = new Processor(false);
  private final SAXParserFactory parsers = SAXParserFactory.newDefaultNSInstance();
  private final Map<String, Map<String, String>> wording = new HashMap<>();
  private final Map<QName, XdmMap> parameters;
  private final XsltExecutable stylesheet;
  private final DOMImplementation dom;
  private final String css = text("invoice.css");

  InvoiceHtml() throws Exception {
    ImageIO.setUseCache(false); // Or each QR code would go through a temporary file.
    parsers.setSchema(UblSchema.compile());
    parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    parsers.setFeature("http://apache.org/xml/features/validation/schema/augment-psvi", false);
    stylesheet = saxon.newXsltCompiler().compile(UblSchema.resource("invoice.xsl"));
    dom = DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().getDOMImplementation();
    for (String language : List.of("en", "de", "fr")) {
      wording.put(language, labelsIn(language));
    }
    parameters = Map.of(new QName("wording"), XdmMap.makeMap(wording));
  }

  /** A validating parser, which one thread keeps for all its invoices. */
  synchronized XMLReader newParser() throws Exception {
    XMLReader parser = parsers.newSAXParser().getXMLReader();
    parser.setErrorHandler(
        new DefaultHandler() {
          @Override
          public void error(SAXParseException violation) throws SAXParseException {
            throw violation;
          }
        });
    return parser;
  }

  Document pageOf(String xml, XMLReader parser) throws Exception {
    var source = new SAXSource(parser, new InputSource(new StringReader(xml)));
    XdmNode invoice = saxon.newDocumentBuilder().build(source);
    Xslt30Transformer transformer = stylesheet.load30();
    transformer.setStylesheetParameters(parameters);
    transformer.setGlobalContextItem(invoice);
    Document page = dom.createDocument(null, null, null);
    page.setStrictErrorChecking(false);
    transformer.applyTemplates(invoice, new DOMDestination(page));
    page.getElementsByTagName("style").item(0).appendChild(page.createTextNode(css));
    if (page.getElementsByTagName("img").item(0) instanceof Element image) {
      image.setAttribute("src", qrCode(image.getAttribute("qr")));
    }
    return page;
  }

  String label(String language, String key) {
    return Objects.requireNonNull(Objects.requireNonNull(wording.get(language)).get(key));
  }

  /** A PNG with one bit for each module. */
  private static String qrCode(String payload) throws WriterException, IOException {
    ByteMatrix modules =
        Encoder.encode(payload, ErrorCorrectionLevel.M, Map.of(EncodeHintType.CHARACTER_SET, UTF_8))
            .getMatrix();
    int size = modules.getWidth();
    var image = new BufferedImage(size, size, BufferedImage.TYPE_BYTE_BINARY);
    for (int y = 0; y < size; y++) {
      for (int x = 0; x < size; x++) {
        image.getRaster().setSample(x, y, 0, 1 - modules.get(x, y));
      }
    }
    var png = new ByteArrayOutputStream();
    ImageIO.write(image, "png", png);
    return "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray());
  }

  /** PDF Printer's own labels, so that both pages say the same. */
  private static Map<String, String> labelsIn(String language) throws IOException {
    var file = new Properties();
    file.load(new StringReader(text(LABELS + "en.properties")));
    file.load(new StringReader(text(LABELS + language + ".properties")));
    Map<String, String> labels = new HashMap<>();
    file.stringPropertyNames().forEach(key -> labels.put(key, file.getProperty(key)));
    for (String code : Locale.getISOCountries()) {
      Locale country = new Locale.Builder().setRegion(code).build();
      labels.put("country." + code, country.getDisplayCountry(Locale.forLanguageTag(language)));
    }
    return labels;
  }

  private static String text(String resource) throws IOException {
    try (InputStream in = InvoiceHtml.class.getResourceAsStream(resource)) {
      return new String(Objects.requireNonNull(in, resource).readAllBytes(), UTF_8);
    }
  }
}
