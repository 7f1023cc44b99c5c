package dev.pdfprinter.delivery.mail;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Turns a mail into the bytes that go over the line. Each of its lines ends in CR and LF. */
final class Mime {
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("EEE, d MMM uuuu HH:mm:ss Z", Locale.US);

  /** Each header's line under its name in lower case, so that a later one replaces an earlier. */
  private final Map<String, String> headers = new LinkedHashMap<>();

  private final Mail mail;
  private final boolean utf8;

  private Mime(Mail mail, boolean utf8) {
    this.mail = mail;
    this.utf8 = utf8;
  }

  /** Whether a header would hold an address that is not ASCII. */
  static boolean needsUtf8(Envelope envelope) {
    Mail mail = envelope.mail();
    return Stream.of(mail.to(), mail.cc(), mail.replyTo(), List.of(envelope.from()))
        .flatMap(List::stream)
        .anyMatch(Address::needsUtf8);
  }

  /** Without UTF-8, the addresses that need it are left out of the headers. */
  static ByteBuffer encode(Envelope envelope, boolean utf8) {
    var mime = new Mime(envelope.mail(), utf8);
    mime.setHeaders(envelope);
    try {
      return mime.write();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  private void setHeaders(Envelope envelope) {
    set("Date", DATE.format(OffsetDateTime.now(ZoneId.systemDefault())));
    setAddresses("From", List.of(envelope.from()));
    setAddresses("Reply-To", mail.replyTo());
    set("To", "undisclosed-recipients:;");
    if (envelope.redirect() == null) {
      setAddresses("To", mail.to());
      setAddresses("Cc", mail.cc());
    } else {
      setAddresses("To", List.of(envelope.redirect()));
      setAddresses("X-Intended-To", mail.to());
      setAddresses("X-Intended-Cc", mail.cc());
      setAddresses("X-Intended-Bcc", mail.bcc());
    }
    set("Message-ID", mail.messageId());
    set("Subject", HeaderText.subject(mail.subject()));
    set("Auto-Submitted", "auto-generated");
    set("X-Auto-Response-Suppress", "OOF, AutoReply"); // Exchange heeds only this.
    mail.headers().forEach((name, value) -> set(name, HeaderText.further(name, value)));
    set(Mail.ID_HEADER, mail.messageId());
    set("MIME-Version", "1.0");
  }

  private void setAddresses(String header, List<Address> all) {
    List<Address> shown = all.stream().filter(address -> utf8 || !address.needsUtf8()).toList();
    if (!shown.isEmpty()) {
      set(header, HeaderText.addresses(shown));
    }
  }

  private void set(String header, String value) {
    headers.put(header.toLowerCase(Locale.ROOT), header + ": " + value);
  }

  private ByteBuffer write() throws IOException {
    int attached = mail.attachments().stream().mapToInt(file -> file.bytes().length).sum();
    var bytes = new Encoded(attached / 5 * 7 + 8192);
    MimePart.line(bytes, String.join("\r\n", headers.values()));
    content().writeTo(bytes);
    return bytes.wholeLines();
  }

  /**
   * The images belong to the HTML alone (RFC 2387), so a reader of the text is not offered them.
   */
  private MimePart content() {
    List<MimePart> images = new ArrayList<>();
    List<MimePart> files = new ArrayList<>();
    for (Attachment file : mail.attachments()) {
      boolean inline = mail.html() != null && file.contentId().isPresent();
      (inline ? images : files).add(MimePart.file(file, inline));
    }
    MimePart body = MimePart.text("plain", mail.text());
    if (mail.html() != null) {
      MimePart html = MimePart.text("html", mail.html());
      body = join("alternative", body, List.of(join("related; type=\"text/html\"", html, images)));
    }
    return join("mixed", body, files);
  }

  private MimePart join(String type, MimePart first, List<MimePart> more) {
    if (more.isEmpty()) {
      return first;
    }
    List<MimePart> parts = new ArrayList<>(List.of(first));
    parts.addAll(more);
    String label = type.charAt(0) + Integer.toHexString(mail.messageId().hashCode());
    return MimePart.multipart(type, label, parts);
  }

  /** Hands out its own array: a copy would be the largest thing that a job has in memory. */
  private static final class Encoded extends ByteArrayOutputStream {
    Encoded(int capacity) {
      super(capacity);
    }

    ByteBuffer wholeLines() throws IOException {
      if (buf[count - 1] != '\n') {
        MimePart.line(this, "");
      }
      return ByteBuffer.wrap(buf, 0, count);
    }
  }
}
