package dev.pdfprinter.render.model;

import java.util.Base64;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file to embed in the PDF. */
public final class EmbeddedFile {
  private String name;
  private final String type;
  private final @Nullable String description;
  private final String relationship;
  private final @Nullable String src;
  private final boolean source;
  private final String base64;

  EmbeddedFile(ParsedElement xml) {
    name = xml.attribute("name", "");
    type = xml.attribute("type", "");
    description = xml.attribute("description");
    relationship = xml.attribute("relationship", "Unspecified");
    src = xml.attribute("src");
    source = xml.flag("source", false);
    base64 = xml.text();
  }

  private EmbeddedFile(String name, String type, boolean source, String base64) {
    this.name = name;
    this.type = type;
    this.description = null;
    this.relationship = source ? "Source" : "Supplement";
    this.src = null;
    this.source = source;
    this.base64 = base64;
  }

  /** A file that goes with the document. */
  public static EmbeddedFile of(String name, String type, byte[] bytes) {
    return new EmbeddedFile(name, type, false, Base64.getEncoder().encodeToString(bytes));
  }

  /** The job's own XML. */
  public static EmbeddedFile ofSource(String name) {
    return new EmbeddedFile(name, "text/xml", true, "");
  }

  boolean hasContentOf(EmbeddedFile other) {
    return (source || other.source)
        ? source == other.source
        : src == null && base64.replaceAll("\\s+", "").equals(other.base64);
  }

  /** A name is a key in the PDF, so a second file of that name gets a number. */
  void avoidNames(Set<String> taken) {
    String wanted = name;
    for (int number = 2; taken.contains(name); number++) {
      name = number + "-" + wanted;
    }
  }

  public String name() {
    return name;
  }

  public String type() {
    return type;
  }

  public @Nullable String description() {
    return description;
  }

  public String relationship() {
    return relationship;
  }

  public @Nullable String src() {
    return src;
  }

  /** Whether the file is the job's own XML. */
  public boolean source() {
    return source;
  }

  public String base64() {
    return base64;
  }
}
