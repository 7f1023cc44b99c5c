package dev.pdfprinter.delivery.mail;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A mail as its readers see it. Who gets it on a given try is the envelope's business.
 *
 * @param messageId from {@link Mailer#newMessageId}, and the same on every try
 * @param from in place of the configured sender
 * @param bcc named in no header
 * @param subject line breaks in it become spaces
 */
public record Mail(
    String messageId,
    @Nullable Address from,
    List<Address> to,
    List<Address> cc,
    List<Address> bcc,
    List<Address> replyTo,
    String subject,
    String text,
    @Nullable String html,
    List<Attachment> attachments) {

  private static final Pattern MESSAGE_ID = Pattern.compile("<[!-~&&[^<>]]{3,500}>");

  /** Checks the Message-ID and copies the lists. */
  public Mail {
    if (!MESSAGE_ID.matcher(messageId).matches()) {
      throw new IllegalArgumentException("A Message-ID has the form <unique@example.com>.");
    }
    to = List.copyOf(to);
    cc = List.copyOf(cc);
    bcc = List.copyOf(bcc);
    replyTo = List.copyOf(replyTo);
    subject = HeaderText.oneLine(subject);
    attachments = List.copyOf(attachments);
  }
}
