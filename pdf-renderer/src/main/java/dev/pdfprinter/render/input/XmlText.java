package dev.pdfprinter.render.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Locale;
import org.apache.commons.io.input.XmlStreamReader;
import org.apache.commons.io.input.XmlStreamReaderException;

/** XML as text, which is how the queue holds it. */
public final class XmlText {
  private XmlText() {}

  /**
   * Decodes a file or a request's body, as its byte order mark or its declaration says. Reads no
   * further than the limit, and leaves the stream open.
   *
   * @throws RenderException {@code TOO_LARGE}, or {@code INVALID_XML} if the bytes are not text
   */
  public static String read(InputStream in, long maxBytes) throws IOException {
    byte[] bytes = in.readNBytes((int) Math.min(maxBytes, Integer.MAX_VALUE - 16) + 1);
    if (bytes.length > maxBytes) {
      throw tooLarge(maxBytes);
    }
    Charset encoding = encodingOf(bytes);
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    String text;
    try {
      // A reader would put U+FFFD in place of a wrong byte, and garble a name without a word.
      text = encoding.newDecoder().decode(buffer).toString();
    } catch (CharacterCodingException wrongByte) {
      long line = new String(bytes, 0, buffer.position(), encoding).split("\n", -1).length;
      throw undecodable("Line %d is not %s text".formatted(line, encoding), wrongByte);
    }
    if (text.indexOf('\0') >= 0) {
      throw new RenderException(
          Code.INVALID_XML, "This is not XML: it holds zero bytes. Save it as UTF-8 text.");
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** Throws {@code TOO_LARGE} if the text takes more than so many bytes in UTF-8. */
  public static void requireAtMost(String text, long maxBytes) {
    if (exceeds(text, maxBytes)) {
      throw tooLarge(maxBytes);
    }
  }

  /** Whether the text takes more than so many bytes in UTF-8. */
  public static boolean exceeds(String text, long maxBytes) {
    return text.length() > maxBytes
        || (text.length() * 3L > maxBytes && text.getBytes(UTF_8).length > maxBytes);
  }

  private static Charset encodingOf(byte[] bytes) throws IOException {
    int start = 0;
    // The library looks for the declaration at the very start only.
    while (start + 1 < bytes.length
        && Character.isWhitespace(bytes[start])
        && bytes[start + 1] != 0) {
      start++;
    }
    var head = new ByteArrayInputStream(bytes, start, bytes.length - start);
    try (var reader = XmlStreamReader.builder().setInputStream(head).setLenient(false).get()) {
      // .NET declares UTF-16 in any XML that it writes to a string, however that is then saved.
      boolean narrow = start + 1 < bytes.length && bytes[start] == '<' && bytes[start + 1] == '?';
      String declared = reader.getEncoding();
      return narrow && declared.startsWith("UTF-16") ? UTF_8 : Charset.forName(declared);
    } catch (XmlStreamReaderException contradiction) {
      // An editor that saves in another encoding writes a true mark and leaves the declaration.
      String actual =
          contradiction.getBomEncoding() != null
              ? contradiction.getBomEncoding()
              : contradiction.getXmlGuessEncoding();
      return actual == null ? UTF_8 : Charset.forName(actual);
    } catch (UnsupportedEncodingException unknown) {
      throw undecodable("The encoding " + unknown.getMessage() + " is unknown", unknown);
    }
  }

  private static RenderException undecodable(String fault, IOException cause) {
    return new RenderException(
        Code.INVALID_XML,
        fault
            + ". Save the XML as UTF-8, or name its real encoding in its first line, such as"
            + " <?xml version=\"1.0\" encoding=\"windows-1252\"?>.",
        cause);
  }

  private static RenderException tooLarge(long maxBytes) {
    return new RenderException(
        Code.TOO_LARGE,
        String.format(
            Locale.ROOT,
            "The XML is larger than the limit of %,d bytes. Split the document, or raise limits.xml-size.",
            maxBytes));
  }
}
