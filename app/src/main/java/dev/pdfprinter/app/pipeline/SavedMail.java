package dev.pdfprinter.app.pipeline;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.pdfprinter.app.terminal.Json;
import dev.pdfprinter.render.job.MailWording;
import dev.pdfprinter.render.job.RenderedDocument;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The mail as its type wrote it, kept in the job's checkpoint as JSON. This is a stored format:
 * later releases must read it, so a change needs a new version.
 *
 * @param sourceName if not null, the XML is attached too, under this name
 */
record SavedMail(
    int version,
    boolean storeOnly,
    String to,
    String cc,
    String bcc,
    @Nullable String from,
    @Nullable String replyTo,
    String subject,
    String text,
    @Nullable String html,
    String attachmentName,
    @Nullable String sourceName) {

  private static final int VERSION = 1;

  static SavedMail of(RenderedDocument document) {
    MailWording mail = document.mail();
    return new SavedMail(
        VERSION,
        document.storeOnly(),
        mail.to(),
        mail.cc(),
        mail.bcc(),
        mail.from().orElse(null),
        mail.replyTo().orElse(null),
        mail.subject(),
        mail.text(),
        mail.html().orElse(null),
        mail.attachmentName(),
        mail.sourceName().orElse(null));
  }

  /** Nothing if it is damaged, or from a later release. */
  static Optional<SavedMail> fromJson(String json) {
    try {
      return Optional.ofNullable(Json.MAPPER.readValue(json, SavedMail.class))
          .filter(wording -> wording.version == VERSION);
    } catch (JsonProcessingException unreadable) {
      return Optional.empty();
    }
  }

  String toJson() {
    try {
      return Json.MAPPER.writeValueAsString(this);
    } catch (JsonProcessingException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }
}
