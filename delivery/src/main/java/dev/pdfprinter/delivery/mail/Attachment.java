package dev.pdfprinter.delivery.mail;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file in a mail. Its bytes are not copied, and arrive exactly as they are. */
public final class Attachment {
  private static final int LONGEST_NAME = 80;
  private static final int LONGEST_ENDING = 10;
  private static final Pattern MEDIA_TYPE =
      Pattern.compile("(?i)(?!multipart/|message/)[\\w.+-]{1,60}/[\\w.+-]{1,127}");

  /** What file systems refuse, and the marks that make a name read backwards. */
  private static final Pattern UNSAFE =
      Pattern.compile("[/\\\\:*?\"<>|\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

  private static final Pattern PDF_ENDING = Pattern.compile("(?i)\\.pdf$");
  private static final Pattern LEADING_DOTS = Pattern.compile("^\\.+");

  private final String name;
  private final String mediaType;
  private final byte[] bytes;
  private final @Nullable String contentId;

  /** The name is made safe to save under. An unusable media type becomes that of plain bytes. */
  public Attachment(String name, String mediaType, byte[] bytes) {
    this(name, mediaType, bytes, null);
  }

  private Attachment(String name, String mediaType, byte[] bytes, @Nullable String contentId) {
    this.contentId = contentId;
    this.name = safe(name);
    this.mediaType =
        MEDIA_TYPE.matcher(mediaType).matches() ? mediaType : "application/octet-stream";
    this.bytes = bytes;
  }

  /** A PDF, whose name gets the ending if it lacks it. */
  public static Attachment pdf(String name, byte[] bytes) {
    String stem = PDF_ENDING.matcher(name.strip()).replaceFirst("");
    return new Attachment((stem.isEmpty() ? "document" : stem) + ".pdf", "application/pdf", bytes);
  }

  /** An image that the mail's HTML shows as {@code cid:} and this ID. */
  public static Attachment inline(String name, String mediaType, byte[] bytes, String contentId) {
    if (!contentId.matches("[\\w.@-]{1,100}")) {
      throw new IllegalArgumentException("A Content-ID has the form unique@example.com.");
    }
    return new Attachment(name, mediaType, bytes, contentId);
  }

  /** Numbers the names that come twice, so that saving them all loses none. */
  static List<Attachment> namedApart(List<Attachment> files) {
    var taken = new HashSet<String>();
    var apart = new ArrayList<Attachment>();
    for (Attachment file : files) {
      Attachment named = file;
      for (int number = 2; !taken.add(named.name.toLowerCase(Locale.ROOT)); number++) {
        named =
            new Attachment(number + "-" + file.name, file.mediaType, file.bytes, file.contentId);
      }
      apart.add(named);
    }
    return List.copyOf(apart);
  }

  /** Present for an image of the HTML. */
  public Optional<String> contentId() {
    return Optional.ofNullable(contentId);
  }

  /** The name that the recipient sees. */
  public String name() {
    return name;
  }

  public String mediaType() {
    return mediaType;
  }

  public byte[] bytes() {
    return bytes;
  }

  private static String safe(String given) {
    String name = UNSAFE.matcher(HeaderText.oneLine(given)).replaceAll("-");
    int dot = name.lastIndexOf('.');
    String ending = dot >= 0 && name.length() - dot <= LONGEST_ENDING ? name.substring(dot) : "";
    String stem =
        LEADING_DOTS.matcher(name.substring(0, name.length() - ending.length())).replaceFirst("");
    return (stem.isEmpty() ? "attachment" : HeaderText.shortened(stem, LONGEST_NAME)) + ending;
  }
}
