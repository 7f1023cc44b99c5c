package dev.pdfprinter.bench.program;

import dev.pdfprinter.bench.render.ApacheFop;
import dev.pdfprinter.bench.render.PeerFonts;
import java.io.ByteArrayOutputStream;
import java.io.StringReader;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.transform.Source;
import javax.xml.transform.Templates;
import javax.xml.transform.sax.SAXResult;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import net.sf.saxon.TransformerFactoryImpl;

/** The hand-made pipeline's renderer, with its schema and stylesheet compiled once. */
final class UblToPdf {
  private final Schema schema;
  private final Templates stylesheet;

  UblToPdf() throws Exception {
    Source[] schemas =
        Stream.of(
                "/schemas/CCTS_CCT_SchemaModule.xsd",
                "/schemas/xmldsig-core-schema.xsd",
                "/external/schemas/ubl21/maindoc/UBL-Invoice-2.1.xsd",
                "/external/schemas/ubl21/maindoc/UBL-CreditNote-2.1.xsd")
            .map(UblToPdf::resource)
            .toArray(Source[]::new);
    var factory = SchemaFactory.newDefaultInstance();
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "jar:file,file");
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    schema = factory.newSchema(schemas);
    stylesheet = new TransformerFactoryImpl().newTemplates(resource("ubl-to-fo.xsl"));
  }

  /** For one thread: FOP reads its configuration from a DOM, which threads cannot share. */
  final class Printer {
    private final ApacheFop plain;
    private final ApacheFop tagged;

    Printer(PeerFonts fonts) throws Exception {
      plain = new ApacheFop(fonts, false);
      tagged = new ApacheFop(fonts, true);
    }

    byte[] print(String xml, boolean archival) throws Exception {
      schema.newValidator().validate(new StreamSource(new StringReader(xml)));
      var pdf = new ByteArrayOutputStream();
      var fop = new SAXResult((archival ? tagged : plain).writingTo(pdf));
      stylesheet.newTransformer().transform(new StreamSource(new StringReader(xml)), fop);
      return pdf.toByteArray();
    }
  }

  private static Source resource(String name) {
    return new StreamSource(Objects.requireNonNull(UblToPdf.class.getResource(name)).toString());
  }
}
