package dev.pdfprinter.testservers.mail;

import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.Part;
import jakarta.mail.Session;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.util.SharedByteArrayInputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** A mail that a server has taken, with its envelope. */
public final class ReceivedMail {
  private static final Session SESSION = Session.getInstance(utf8Headers());

  private final String sender;
  private final List<String> recipients;
  private final byte[] bytes;
  private final Instant time = Instant.now();

  /** Also good for reading an .eml file. */
  public ReceivedMail(String sender, List<String> recipients, byte[] bytes) {
    this.sender = sender;
    this.recipients = List.copyOf(recipients);
    this.bytes = bytes;
  }

  /** The envelope's sender. */
  public String sender() {
    return sender;
  }

  /** The envelope's recipients that the server took. */
  public List<String> recipients() {
    return recipients;
  }

  /** The mail as it came, without the dot-stuffing. */
  public byte[] bytes() {
    return bytes;
  }

  /** When its final dot came. */
  public Instant time() {
    return time;
  }

  /** Parses the mail anew. */
  public MimeMessage message() {
    return unchecked(() -> new MimeMessage(SESSION, new SharedByteArrayInputStream(bytes)));
  }

  /** The Message-ID, with its angle brackets. */
  public String messageId() {
    return unchecked(() -> message().getMessageID());
  }

  /** The decoded subject. */
  public String subject() {
    return unchecked(() -> message().getSubject());
  }

  /** The attachments' bytes by name, in order. */
  public Map<String, byte[]> attachments() {
    return unchecked(
        () -> {
          var files = new LinkedHashMap<String, byte[]>();
          if (message().getContent() instanceof Multipart parts) {
            for (int i = 0; i < parts.getCount(); i++) {
              Part part = parts.getBodyPart(i);
              if (Part.ATTACHMENT.equals(part.getDisposition())) {
                files.put(part.getFileName(), part.getInputStream().readAllBytes());
              }
            }
          }
          return files;
        });
  }

  /** The first attachment. */
  public byte[] attachment() {
    return attachments().values().iterator().next();
  }

  private interface Reading<T> {
    T get() throws MessagingException, IOException;
  }

  private static <T> T unchecked(Reading<T> reading) {
    try {
      return reading.get();
    } catch (MessagingException | IOException e) {
      throw new IllegalStateException("The mail is malformed.", e);
    }
  }

  private static Properties utf8Headers() {
    var properties = new Properties();
    properties.put("mail.mime.allowutf8", "true");
    return properties;
  }
}
