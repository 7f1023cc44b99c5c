package dev.pdfprinter.bench.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import javax.xml.parsers.SAXParserFactory;
import org.apache.fop.apps.FOPException;
import org.apache.fop.apps.FOUserAgent;
import org.apache.fop.apps.FopFactory;
import org.apache.fop.apps.MimeConstants;
import org.xml.sax.ContentHandler;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;

/** One factory for all documents, fed by SAX, with kerning and complex scripts off. */
public final class ApacheFop {
  private final FopFactory factory;

  /** With {@code tagged}, it writes PDF/A-3b and PDF/UA-1, as PDF Printer does. */
  public ApacheFop(PeerFonts fonts, boolean tagged) throws IOException, SAXException {
    String standards = "<pdf-a-mode>PDF/A-3b</pdf-a-mode><pdf-ua-mode>PDF/UA-1</pdf-ua-mode>";
    String configuration =
        Template.resource("fop.xconf")
            .replace("{tagged}", "" + tagged)
            .replace("{standards}", tagged ? standards : "")
            .replace("{regular}", fonts.regular().toUri().toString())
            .replace("{bold}", fonts.bold().toUri().toString());
    factory =
        FopFactory.newInstance(
            fonts.regular().toUri(), new ByteArrayInputStream(configuration.getBytes(UTF_8)));
  }

  /** Takes the XSL-FO of one document. */
  public ContentHandler writingTo(OutputStream pdf) throws FOPException {
    FOUserAgent agent = factory.newFOUserAgent();
    agent.setTitle("Invoice");
    agent.getEventBroadcaster().addEventListener(event -> {});
    return factory.newFop(MimeConstants.MIME_PDF, agent, pdf).getDefaultHandler();
  }

  Contender contender() throws Exception {
    var template = Template.of(Template.resource("invoice.fo"));
    XMLReader reader = SAXParserFactory.newDefaultNSInstance().newSAXParser().getXMLReader();
    return new Contender(
        "Apache FOP",
        invoice -> {
          var pdf = new ByteArrayOutputStream();
          reader.setContentHandler(writingTo(pdf));
          reader.parse(new InputSource(new StringReader(template.fill(invoice))));
          return pdf.toByteArray();
        });
  }
}
