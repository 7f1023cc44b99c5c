package dev.pdfprinter.delivery.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.mail.internet.ParameterList;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import org.eclipse.angus.mail.util.QPEncoderStream;

/**
 * A part of a mail: its content headers, an empty line, and its content without a last line end.
 */
interface MimePart {
  /** A whole number of Base64's lines, so that no second copy of a large file is made. */
  int BYTES_AT_ONCE = 57 * 1024;

  void writeTo(OutputStream out) throws IOException;

  static MimePart text(String subtype, String text) {
    return out -> {
      line(out, "Content-Type: text/" + subtype + "; charset=UTF-8");
      line(out, "Content-Transfer-Encoding: quoted-printable\r\n");
      var encoder = new QPEncoderStream(out);
      encoder.write(text.getBytes(UTF_8));
      encoder.flush();
    };
  }

  /** Always in Base64: as text, the line ends of a file could change. */
  static MimePart file(Attachment file, boolean inline) {
    return out -> {
      line(out, "Content-Type: " + file.mediaType() + parameter("name", file.name()));
      String disposition = inline ? "inline" : "attachment";
      line(out, "Content-Disposition: " + disposition + parameter("filename", file.name()));
      if (inline) {
        line(out, "Content-ID: <" + file.contentId().orElseThrow() + ">");
      }
      line(out, "Content-Transfer-Encoding: base64");
      byte[] bytes = file.bytes();
      int from = 0;
      do {
        line(out, "");
        int length = Math.min(BYTES_AT_ONCE, bytes.length - from);
        ByteBuffer encoded = Base64.getMimeEncoder().encode(ByteBuffer.wrap(bytes, from, length));
        out.write(encoded.array(), encoded.arrayOffset(), encoded.limit());
        from += length;
      } while (from < bytes.length);
    };
  }

  /**
   * Several parts as one.
   *
   * @param type the subtype, with any parameters
   * @param label for the boundary, and not the start of any other in the mail
   */
  static MimePart multipart(String type, String label, List<MimePart> parts) {
    String boundary = "=_" + label; // Neither Base64 nor quoted-printable can produce this.
    return out -> {
      line(out, "Content-Type: multipart/" + type + ";\r\n boundary=\"" + boundary + "\"");
      for (MimePart part : parts) {
        line(out, "\r\n--" + boundary);
        part.writeTo(out);
      }
      out.write(("\r\n--" + boundary + "--").getBytes(UTF_8));
    };
  }

  static void line(OutputStream out, String text) throws IOException {
    out.write((text + "\r\n").getBytes(UTF_8));
  }

  private static String parameter(String name, String value) {
    var parameters = new ParameterList();
    parameters.set(name, value, "UTF-8");
    return parameters.toString(40);
  }
}
