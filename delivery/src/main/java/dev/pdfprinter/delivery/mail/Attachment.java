package dev.pdfprinter.delivery.mail;

import java.util.regex.Pattern;

/** A file in a mail. Its bytes are not copied, and arrive exactly as they are. */
public final class Attachment {
  private static final int LONGEST_NAME = 80;
  private static final int LONGEST_ENDING = 10;
  private static final Pattern MEDIA_TYPE =
      Pattern.compile("(?i)(?!multipart/|message/)[\\w.+-]{1,60}/[\\w.+-]{1,127}");

  /** What file systems refuse, and the marks that make a name read backwards. */
  private static final Pattern UNSAFE =
      Pattern.compile("[/\\\\:*?\"<>|\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

  private final String name;
  private final String mediaType;
  private final byte[] bytes;

  /** The name is made safe to save under. An unusable media type becomes that of plain bytes. */
  public Attachment(String name, String mediaType, byte[] bytes) {
    this.name = safe(name);
    this.mediaType =
        MEDIA_TYPE.matcher(mediaType).matches() ? mediaType : "application/octet-stream";
    this.bytes = bytes;
  }

  /** A PDF, whose name gets the ending if it lacks it. */
  public static Attachment pdf(String name, byte[] bytes) {
    String stem = name.strip().replaceFirst("(?i)\\.pdf$", "");
    return new Attachment((stem.isEmpty() ? "document" : stem) + ".pdf", "application/pdf", bytes);
  }

  /** The name that the recipient sees. */
  public String name() {
    return name;
  }

  String mediaType() {
    return mediaType;
  }

  byte[] bytes() {
    return bytes;
  }

  private static String safe(String given) {
    String name = UNSAFE.matcher(HeaderText.oneLine(given)).replaceAll("-");
    int dot = name.lastIndexOf('.');
    String ending = dot >= 0 && name.length() - dot <= LONGEST_ENDING ? name.substring(dot) : "";
    String stem = name.substring(0, name.length() - ending.length()).replaceFirst("^\\.+", "");
    return (stem.isEmpty() ? "attachment" : HeaderText.shortened(stem, LONGEST_NAME)) + ending;
  }
}
