package dev.pdfprinter.render.model;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The mail that carries the PDF. */
public final class MailElement {
  private final @Nullable String to;
  private final @Nullable String cc;
  private final @Nullable String bcc;
  private final @Nullable String from;
  private final @Nullable String replyTo;
  private final @Nullable String subject;
  private final @Nullable String attachmentName;
  private final @Nullable String sourceName;
  private final @Nullable String htmlFile;

  private final Map<String, String> placeholders = new HashMap<>();
  private final @Nullable String text;
  private final @Nullable String html;

  MailElement(ParsedElement xml) {
    to = xml.attribute("to");
    cc = xml.attribute("cc");
    bcc = xml.attribute("bcc");
    from = xml.attribute("from");
    replyTo = xml.attribute("reply-to");
    subject = xml.attribute("subject");
    attachmentName = xml.attribute("attachment-name");
    sourceName = xml.attribute("source-name");
    htmlFile = xml.attribute("html-file");
    Placeholders offered = xml.child("placeholders", Placeholders.class);
    if (offered != null) {
      offered.values().forEach(value -> placeholders.put(value.name(), value.text()));
    }
    text = xml.child("text", String.class);
    html = xml.child("html", String.class);
  }

  public @Nullable String to() {
    return to;
  }

  public @Nullable String cc() {
    return cc;
  }

  public @Nullable String bcc() {
    return bcc;
  }

  public @Nullable String from() {
    return from;
  }

  public @Nullable String replyTo() {
    return replyTo;
  }

  public @Nullable String subject() {
    return subject;
  }

  public @Nullable String attachmentName() {
    return attachmentName;
  }

  /** The name under which the job's XML is attached to the mail, if it is. */
  public @Nullable String sourceName() {
    return sourceName;
  }

  public @Nullable String text() {
    return text;
  }

  /** A whole HTML document, its text escaped. */
  public @Nullable String html() {
    return html;
  }

  /** The type's file that takes the place of {@link #html}. */
  public @Nullable String htmlFile() {
    return htmlFile;
  }

  /** What the names in that file and in the type's settings stand for. */
  public Map<String, String> placeholders() {
    return Collections.unmodifiableMap(placeholders);
  }

  record Placeholders(List<OfferedValue> values) {}

  record OfferedValue(String name, String text) {}
}
