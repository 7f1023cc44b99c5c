package dev.pdfprinter.render.engine;

import dev.pdfprinter.render.DocumentMemory;
import dev.pdfprinter.render.MemoryAllowance;
import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.finishing.Finisher;
import dev.pdfprinter.render.finishing.Finishing;
import dev.pdfprinter.render.graphic.Picture;
import dev.pdfprinter.render.layout.Layout;
import dev.pdfprinter.render.layout.page.Page;
import dev.pdfprinter.render.model.Document;
import dev.pdfprinter.render.model.EmbeddedFile;
import dev.pdfprinter.render.model.Place;
import dev.pdfprinter.render.output.FontCache;
import dev.pdfprinter.render.output.Metadata;
import dev.pdfprinter.render.output.PdfWriter;
import dev.pdfprinter.render.stationery.Obstacle;
import dev.pdfprinter.render.style.StyleCache;
import dev.pdfprinter.render.text.BundledFonts;
import dev.pdfprinter.render.text.Family;
import dev.pdfprinter.render.text.FontFolder;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns layout documents into PDFs. It keeps the fonts and images of one document type, so make one
 * for each version of a type. Thread-safe.
 */
public final class PdfEngine {
  private static final int MAX_FILE_NAME = 255;

  /** The longest name in PDF/A, which a MIME type is written as. */
  private static final int MAX_MIME_TYPE = 127;

  private final Assets assets;
  private final DeclaredFonts fonts;
  private final FontCache subsets = new FontCache();
  private final StyleCache styles = new StyleCache();

  public PdfEngine(TypeFiles files, FontFolder fontFolder) {
    this(files, fontFolder, Optional::empty);
  }

  /** With a family, if there is one, in place of the bundled sans. */
  public PdfEngine(
      TypeFiles files, FontFolder fontFolder, Supplier<Optional<Family>> defaultFamily) {
    assets = new Assets(files);
    fonts = new DeclaredFonts(files, fontFolder, defaultFamily);
  }

  /** What is wrong with the fonts that its documents have declared, also with those not used. */
  public List<String> fontMistakes() {
    return fonts.mistakes();
  }

  /** Prepares the type's logo, and throws if it cannot be used. */
  public void checkLogo(String name, Runnable checkTime) {
    var resources =
        new JobResources(
            assets,
            fonts,
            Document.blank(),
            checkTime,
            new DocumentMemory(MemoryAllowance.UNLIMITED));
    if (resources.picture(name, "", Place.of("logo")) instanceof Picture picture) {
      picture.pixels();
    }
  }

  /** Does the work that the first document would otherwise wait for. */
  public static void prepare() {
    BundledFonts.prepare();
    try (var writer = new PdfWriter(new Metadata("", null, null, "en", true, true, true, null))) {
      writer.finish(new FontCache());
    }
  }

  /**
   * Lays the document out, writes it and finishes it. Unless it is encrypted or signed, the same
   * document gives the same bytes.
   *
   * @param sourceXml the job's own XML, asked for only if the document embeds it
   * @param checkTime called every few blocks; whatever it throws ends the work
   * @throws RenderException if the document cannot be drawn, or needs more than {@code maxPages}
   */
  public Pdf print(
      Document document,
      Finishing finishing,
      Supplier<byte[]> sourceXml,
      int maxPages,
      Runnable checkTime,
      DocumentMemory memory) {
    var signatureBox = new SignatureBoxFinder(finishing.signatureBox());
    Pdf written =
        write(
            document,
            metadata(document, finishing.obstacles()),
            sourceXml,
            maxPages,
            checkTime,
            memory,
            signatureBox);
    if (finishing.isEmpty()) {
      return written;
    }
    int pages = written.pages() + finishing.appendedPages();
    if (pages > maxPages) {
      throw new RenderException(
          Code.TOO_LARGE,
          "With what is appended, the document has more than %d pages. Raise limits.pages."
              .formatted(maxPages));
    }
    checkTime.run();
    memory.addLayout(finishing.heapFor(written.bytes().length));
    return new Pdf(Finisher.finish(written.bytes(), finishing, signatureBox.box()), pages);
  }

  private Pdf write(
      Document document,
      Metadata metadata,
      Supplier<byte[]> sourceXml,
      int maxPages,
      Runnable checkTime,
      DocumentMemory memory,
      Consumer<Page> watcher) {
    try (var writer = new PdfWriter(metadata)) {
      Layout.pages(
          document,
          styles.of(document),
          new JobResources(assets, fonts, document, checkTime, memory),
          maxPages,
          watcher.andThen(writer::add));
      var names = new HashSet<String>();
      for (EmbeddedFile attachment : document.attachments()) {
        checkTime.run();
        var place = new Place(null, "attachment", names.size() + 1);
        check(attachment, names, place);
        writer.attach(attachment, content(attachment, sourceXml, place));
      }
      return new Pdf(writer.finish(subsets), writer.pageCount());
    }
  }

  private static void check(EmbeddedFile attachment, Set<String> earlierNames, Place place) {
    String name = attachment.name();
    if (name.isBlank()
        || name.length() > MAX_FILE_NAME
        || attachment.type().length() > MAX_MIME_TYPE) {
      throw place.fail(
          "its name needs from 1 to %s characters, and its type at most %s. Correct them."
              .formatted(MAX_FILE_NAME, MAX_MIME_TYPE));
    }
    if (!earlierNames.add(name)) {
      throw place.fail("another attachment is named \"%s\" as well. Rename one.".formatted(name));
    }
  }

  private byte[] content(EmbeddedFile attachment, Supplier<byte[]> sourceXml, Place place) {
    if (attachment.source()) {
      return sourceXml.get();
    }
    return attachment.src() != null
        ? assets.read(attachment.src(), place)
        : Assets.decode(attachment.base64(), place);
  }

  private Metadata metadata(Document document, List<Obstacle> obstacles) {
    String title =
        Stream.of(document.title(), document.reference())
            .filter(text -> text != null && !text.isBlank())
            .findFirst()
            .orElse("Document");
    String language = styles.of(document).text().language();
    boolean pdfA = obstacles.stream().noneMatch(Obstacle::toPdfA);
    boolean pdfUa = document.tagged() && obstacles.stream().noneMatch(Obstacle::toPdfUa);
    Metadata.FacturX facturX = facturX(document);
    return new Metadata(
        title,
        document.author(),
        document.date(),
        language,
        document.tagged(),
        pdfA,
        pdfUa,
        pdfA ? facturX : null);
  }

  private static Metadata.@Nullable FacturX facturX(Document document) {
    String level = document.facturXLevel();
    if (level == null) {
      return null;
    }
    String name = level.equals("XRECHNUNG") ? "xrechnung.xml" : "factur-x.xml";
    if (document.attachments().stream().noneMatch(attachment -> attachment.name().equals(name))) {
      throw Place.of("factur-x")
          .fail("the level %s needs an attachment named %s. Add it.".formatted(level, name));
    }
    return new Metadata.FacturX(level, name);
  }
}
