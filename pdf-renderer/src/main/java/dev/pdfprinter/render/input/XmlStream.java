package dev.pdfprinter.render.input;

import dev.pdfprinter.render.ParserPool;
import dev.pdfprinter.render.RenderDeadline;
import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import java.io.IOException;
import java.io.Reader;
import javax.xml.namespace.QName;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyReader;
import org.apache.commons.io.input.SequenceReader;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.XMLFilterImpl;

/** Parses XML as it is read. An envelope around the document is never seen. */
public final class XmlStream {
  private static final ParserPool<XMLReader> PARSERS = new ParserPool<>(XmlReaders::hardened);
  private static final DefaultHandler NOBODY = new DefaultHandler();

  /** Ends a parse with {@link RootFound}. SAX has no other way to stop early. */
  static final ContentHandler STOP_AT_ROOT =
      new DefaultHandler() {
        @Override
        public void startElement(String uri, String name, String qualified, Attributes all) {
          throw new RootFound(new QName(uri, name));
        }
      };

  static final class RootFound extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final QName name;

    RootFound(QName name) {
      super(null, null, false, false);
      this.name = name;
    }
  }

  private final int maxDepth;
  private final RenderDeadline deadline;

  public XmlStream(int maxDepth, RenderDeadline deadline) {
    this.maxDepth = maxDepth;
    this.deadline = deadline;
  }

  /** Sends XML of any size to a handler, and fails as {@link JobXml#sendTo} does. */
  public void send(InputText xml, ContentHandler handler) throws IOException, Violation {
    try (Reader text = xml.open()) {
      var start = new char[InputFormat.START];
      var prolog = new Prolog(new String(start, 0, IOUtils.read(text, start)));
      var whole = new SequenceReader(prolog.blankedOut(), text);
      parse(whole, new EnvelopeFilter(), handler);
    }
  }

  /** Reads only as far as the root element. */
  public QName rootOf(InputText xml) throws IOException {
    try {
      send(xml, STOP_AT_ROOT);
      throw new IllegalStateException("Well-formed XML has a root");
    } catch (RootFound found) {
      return found.name;
    } catch (Violation e) {
      throw new IllegalStateException("Only a validator finds violations", e);
    }
  }

  void parse(Reader source, EnvelopeFilter envelope, ContentHandler handler)
      throws IOException, Violation {
    var text = new CountingReader(source);
    var guard = new Guard();
    ParserPool.Loan<XMLReader> parser = PARSERS.borrow();
    guard.setParent(parser.tool());
    guard.setContentHandler(envelope);
    guard.setErrorHandler(new DefaultHandler());
    envelope.setContentHandler(handler);
    try {
      guard.parse(new InputSource(text));
      giveBack(parser, text.characters);
    } catch (RootFound early) {
      giveBack(parser, text.characters);
      throw early;
    } catch (Violation violation) {
      throw violation;
    } catch (SAXParseException malformed) {
      String message =
          "Line %d, column %d: %s"
              .formatted(
                  malformed.getLineNumber(),
                  malformed.getColumnNumber(),
                  SchemaMessages.ofMalformed(String.valueOf(malformed.getMessage())));
      throw new RenderException(Code.INVALID_XML, message, malformed);
    } catch (SAXException refused) {
      throw new RenderException(Code.INVALID_XML, String.valueOf(refused.getMessage()), refused);
    }
  }

  /** Its handlers would keep the whole document in memory. */
  private static void giveBack(ParserPool.Loan<XMLReader> loan, long length) {
    XMLReader parser = loan.tool();
    parser.setContentHandler(NOBODY);
    parser.setErrorHandler(NOBODY);
    parser.setDTDHandler(NOBODY);
    parser.setEntityResolver(NOBODY);
    PARSERS.giveBack(loan, length);
  }

  /** A look at the root reads little, and so hardly ages its parser. */
  private static final class CountingReader extends ProxyReader {
    private long characters;

    CountingReader(Reader source) {
      super(source);
    }

    @Override
    protected void afterRead(int count) {
      characters += Math.max(0, count);
    }
  }

  /** Holds the limits on depth and time. */
  private final class Guard extends XMLFilterImpl {
    private int depth;

    @Override
    public void startElement(String uri, String name, String qualified, Attributes attributes)
        throws SAXException {
      if (++depth > maxDepth) {
        throw new RenderException(
            Code.TOO_LARGE,
            "The XML nests more than %d elements deep. Flatten it, or raise limits.depth."
                .formatted(maxDepth));
      }
      deadline.check();
      super.startElement(uri, name, qualified, attributes);
    }

    @Override
    public void endElement(String uri, String name, String qualified) throws SAXException {
      depth--;
      super.endElement(uri, name, qualified);
    }
  }
}
