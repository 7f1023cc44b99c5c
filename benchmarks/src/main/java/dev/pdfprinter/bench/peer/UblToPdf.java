package dev.pdfprinter.bench.peer;

import dev.pdfprinter.bench.render.ApacheFop;
import java.io.ByteArrayOutputStream;
import java.io.StringReader;
import javax.xml.transform.Templates;
import javax.xml.transform.sax.SAXResult;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import net.sf.saxon.TransformerFactoryImpl;

/** The hand-made pipeline's renderer, with its schema and stylesheet compiled once. */
final class UblToPdf {
  private final Schema schema;
  private final Templates stylesheet;

  UblToPdf() throws Exception {
    schema = UblSchema.compile();
    stylesheet = new TransformerFactoryImpl().newTemplates(UblSchema.resource("ubl-to-fo.xsl"));
  }

  byte[] print(String xml, ApacheFop fop) throws Exception {
    schema.newValidator().validate(new StreamSource(new StringReader(xml)));
    var pdf = new ByteArrayOutputStream();
    var page = new SAXResult(fop.writingTo(pdf));
    stylesheet.newTransformer().transform(new StreamSource(new StringReader(xml)), page);
    return pdf.toByteArray();
  }
}
