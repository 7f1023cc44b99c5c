package dev.pdfprinter.render.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pdfprinter.render.RenderDeadline;
import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.xml.namespace.QName;
import javax.xml.transform.TransformerConfigurationException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.sax.SAXTransformerFactory;
import javax.xml.transform.sax.TransformerHandler;
import javax.xml.transform.stream.StreamResult;
import org.xml.sax.ContentHandler;
import org.xml.sax.helpers.DefaultHandler;

/** A job's XML. It may be read several times, and an envelope around it is never seen. */
public final class JobXml {

  private final Prolog prolog;
  private final int length;
  private final XmlStream parser;
  private final QName root;
  private final boolean enveloped;

  /** Reads as far as the root element. */
  public JobXml(String text, int maxDepth, RenderDeadline deadline) {
    if (text.isBlank()) {
      throw new RenderException(Code.INVALID_XML, "The XML is empty. Send a document.");
    }
    this.prolog = new Prolog(text);
    this.length = text.length();
    this.parser = new XmlStream(maxDepth, deadline);
    var envelope = new EnvelopeFilter();
    this.root = findRoot(envelope);
    this.enveloped = envelope.isPresent();
  }

  public QName root() {
    return root;
  }

  public int length() {
    return length;
  }

  /**
   * Sends the document to a handler.
   *
   * @throws Violation if the handler, a validator, refuses it
   * @throws RenderException if it is malformed or past a limit
   */
  public void sendTo(ContentHandler handler) throws Violation {
    parse(new EnvelopeFilter(), new RefusedValue(handler));
  }

  /** Sends the document as it is, the marks of {@link RefusedValue} included. */
  public void sendAsWritten(ContentHandler handler) {
    try {
      parse(new EnvelopeFilter(), handler);
    } catch (Violation e) {
      throw new IllegalStateException("Only a validator finds violations", e);
    }
  }

  /** Reads to the end. Malformed XML and a passed limit are reported before any other fault. */
  public void requireWellFormed() {
    sendUnchecked(new DefaultHandler());
  }

  /** The document in UTF-8, with a declaration that says so: the text as it came, if possible. */
  public byte[] original() {
    if (!enveloped) {
      return prolog.forUtf8().getBytes(UTF_8);
    }
    try {
      var factory = (SAXTransformerFactory) TransformerFactory.newDefaultInstance();
      TransformerHandler writer = factory.newTransformerHandler();
      var bytes = new ByteArrayOutputStream();
      writer.setResult(new StreamResult(bytes));
      sendUnchecked(writer);
      return bytes.toByteArray();
    } catch (TransformerConfigurationException e) {
      throw new IllegalStateException("The JDK cannot write XML", e);
    }
  }

  private void sendUnchecked(ContentHandler handler) {
    try {
      sendTo(handler);
    } catch (Violation e) {
      throw new IllegalStateException("Only a validator finds violations", e);
    }
  }

  private QName findRoot(EnvelopeFilter envelope) {
    try {
      parse(envelope, XmlStream.STOP_AT_ROOT);
      throw new IllegalStateException("Well-formed XML has a root");
    } catch (XmlStream.RootFound found) {
      return found.name;
    } catch (Violation e) {
      throw new IllegalStateException("Only a validator finds violations", e);
    }
  }

  private void parse(EnvelopeFilter envelope, ContentHandler handler) throws Violation {
    try {
      parser.parse(prolog.blankedOut(), envelope, handler);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
