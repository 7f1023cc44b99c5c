package dev.pdfprinter.bench.peer;

import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.transform.Source;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.xml.sax.SAXException;

/** The official schemas of UBL 2.1, from the same jars as PDF Printer's. */
final class UblSchema {
  private UblSchema() {}

  static Schema compile() throws SAXException {
    Source[] schemas =
        Stream.of(
                "/schemas/CCTS_CCT_SchemaModule.xsd",
                "/schemas/xmldsig-core-schema.xsd",
                "/external/schemas/ubl21/maindoc/UBL-Invoice-2.1.xsd",
                "/external/schemas/ubl21/maindoc/UBL-CreditNote-2.1.xsd")
            .map(UblSchema::resource)
            .toArray(Source[]::new);
    var factory = SchemaFactory.newDefaultInstance();
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "jar:file,file");
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    return factory.newSchema(schemas);
  }

  static Source resource(String name) {
    return new StreamSource(Objects.requireNonNull(UblSchema.class.getResource(name)).toString());
  }
}
