package dev.pdfprinter.render.input;

import dev.pdfprinter.render.ParserPool;
import java.util.Locale;
import javax.xml.XMLConstants;
import javax.xml.validation.Schema;
import javax.xml.validation.ValidatorHandler;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.XMLFilterImpl;

/** Validates jobs against one schema. Thread-safe. */
public final class SchemaCheck {
  private static final String AUGMENT_PSVI =
      "http://apache.org/xml/features/validation/schema/augment-psvi";

  private final ParserPool<ValidatorHandler> validators;

  public SchemaCheck(Schema schema) {
    this.validators = new ParserPool<>(() -> newValidator(schema));
  }

  /** Validates, and passes the document on without the white space that only indents it. */
  public void send(JobXml xml, ContentHandler next) throws Violation {
    var withoutIndents =
        new XMLFilterImpl() {
          @Override
          public void ignorableWhitespace(char[] text, int start, int length) {}
        };
    withoutIndents.setContentHandler(next);
    ParserPool.Loan<ValidatorHandler> loan = validators.borrow();
    ValidatorHandler validator = loan.tool();
    validator.setContentHandler(withoutIndents);
    xml.sendTo(new Validation(validator));
    validator.setContentHandler(null);
    validator.setDocumentLocator(null);
    validators.giveBack(loan, xml.length());
  }

  /** A handler that validates one stream of events, of any length. */
  public ContentHandler forOneStream() {
    return new RefusedValue(new Validation(validators.borrow().tool()));
  }

  private static ValidatorHandler newValidator(Schema schema) {
    ValidatorHandler validator = schema.newValidatorHandler();
    try {
      validator.setProperty(XmlReaders.LOCALE, Locale.ROOT);
      validator.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
      validator.setFeature(AUGMENT_PSVI, false);
    } catch (SAXException e) {
      throw new IllegalStateException("The JDK's validator lacks a documented feature", e);
    }
    return validator;
  }
}
