package dev.pdfprinter.render.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One PDF, with what is needed to store and mail it. */
public final class Document extends Element {
  private final @Nullable String title;
  private final @Nullable String author;
  private final @Nullable String date;
  private final @Nullable String reference;
  private final @Nullable String storagePath;
  private final boolean storeOnly;
  private final @Nullable String printSort;
  private final boolean tagged;
  private final @Nullable String missingGlyph;
  private final @Nullable String letterhead;
  private final @Nullable String password;
  private final @Nullable String passwordProblem;
  private final boolean sign;
  private final @Nullable String signatureBox;
  private final List<Append> appended;
  private final @Nullable MailElement mail;
  private final @Nullable FacturX facturX;
  private final List<FontFamily> fonts;
  private final List<NamedStyle> styles;
  private final List<EmbeddedFile> attachments;
  private final List<Section> sections;
  private final BitSet eastAsianCharacters = new BitSet(0);

  Document(ParsedElement xml) {
    super(xml);
    title = xml.attribute("title");
    author = xml.attribute("author");
    date = xml.attribute("date");
    reference = xml.attribute("reference");
    storagePath = xml.attribute("storage-path");
    storeOnly = xml.flag("store-only", false);
    printSort = xml.attribute("print-sort");
    tagged = xml.flag("tagged", true);
    missingGlyph = xml.attribute("missing-glyph");
    letterhead = xml.attribute("letterhead");
    password = xml.attribute("password");
    passwordProblem = xml.attribute("password-problem");
    sign = xml.flag("sign", false);
    signatureBox = xml.attribute("signature-box");
    appended = xml.children(Append.class);
    mail = xml.child("mail", MailElement.class);
    facturX = xml.child("factur-x", FacturX.class);
    fonts = xml.children(FontFamily.class);
    styles = xml.children(NamedStyle.class);
    attachments = new ArrayList<>(xml.children(EmbeddedFile.class));
    sections = xml.children(Section.class);
  }

  /** One with nothing in it, for work that needs only the defaults. */
  public static Document blank() {
    return new Document(ParsedElement.blank());
  }

  @Override
  public String name() {
    return "document";
  }

  public @Nullable String title() {
    return title;
  }

  public @Nullable String author() {
    return author;
  }

  /** An xs:date or xs:dateTime. */
  public @Nullable String date() {
    return date;
  }

  public @Nullable String reference() {
    return reference;
  }

  public @Nullable String storagePath() {
    return storagePath;
  }

  public boolean storeOnly() {
    return storeOnly;
  }

  public @Nullable String printSort() {
    return printSort;
  }

  public boolean tagged() {
    return tagged;
  }

  public List<FontFamily> fonts() {
    return fonts;
  }

  /** The Chinese, Japanese and Korean characters that occur in its text. Not to be changed. */
  public BitSet eastAsianCharacters() {
    return eastAsianCharacters;
  }

  public List<NamedStyle> styles() {
    return styles;
  }

  /** Adds a file to the attachments, unless one of them has its content. */
  public void embed(EmbeddedFile file) {
    if (attachments.stream().noneMatch(own -> own.hasContentOf(file))) {
      file.avoidNames(attachments.stream().map(EmbeddedFile::name).collect(Collectors.toSet()));
      attachments.add(file);
    }
  }

  public List<EmbeddedFile> attachments() {
    return Collections.unmodifiableList(attachments);
  }

  public List<Section> sections() {
    return sections;
  }

  public @Nullable MailElement mail() {
    return mail;
  }

  /** Whether a character that no font has is drawn as a mark, where it would fail the job. */
  public boolean replacesMissingGlyphs() {
    return "replace".equals(missingGlyph);
  }

  /** The Factur-X conformance level, if the document claims one. */
  public @Nullable String facturXLevel() {
    return facturX == null ? null : facturX.level;
  }

  /** The PDF in the type's folder that lies under the pages. */
  public @Nullable String letterhead() {
    return letterhead;
  }

  /** The PDFs in the type's folder that follow the pages. */
  public List<String> appended() {
    return appended.stream().map(file -> file.src).toList();
  }

  public @Nullable String password() {
    return password;
  }

  /** Why its stylesheet could make no password. */
  public @Nullable String passwordProblem() {
    return passwordProblem;
  }

  /** Whether it asks to be signed, which is for its type to allow. */
  public boolean sign() {
    return sign;
  }

  public @Nullable String signatureBox() {
    return signatureBox;
  }

  static final class Append {
    private final String src;

    Append(ParsedElement xml) {
      src = xml.attribute("src", "");
    }
  }

  static final class FacturX {
    private final String level;

    FacturX(ParsedElement xml) {
      level = xml.attribute("level", "");
    }
  }
}
