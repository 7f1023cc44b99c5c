package dev.pdfprinter.render.type;

import dev.pdfprinter.render.RenderDeadline;
import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.convert.InputRules;
import dev.pdfprinter.render.data.Loader;
import dev.pdfprinter.render.engine.DeclaredFonts;
import dev.pdfprinter.render.engine.PdfEngine;
import dev.pdfprinter.render.engine.TypeFiles;
import dev.pdfprinter.render.folder.FileSandbox;
import dev.pdfprinter.render.input.JobXml;
import dev.pdfprinter.render.input.Violation;
import dev.pdfprinter.render.split.SplitRule;
import dev.pdfprinter.render.stylesheet.ConfinedSaxon;
import dev.pdfprinter.render.stylesheet.Stylesheet;
import dev.pdfprinter.render.text.FontFolder;
import dev.pdfprinter.render.word.value.TemplateFunctions;
import dev.pdfprinter.render.wording.XmlPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import javax.xml.namespace.QName;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.XdmNode;
import org.jspecify.annotations.Nullable;

/**
 * One version of a document type. Each part is compiled when it is first needed, and once; so is a
 * part that is broken, whose mistakes every job then gets.
 */
public final class DocumentType {
  private final String name;
  private final Descriptor descriptor;
  private final FileSandbox files;
  private final String version;
  private final PdfEngine engine;
  private final FontSettings fontSettings;
  private final FinishingSettings finishing;
  private final TypeMail mail;
  private final TypeRules rules;
  private volatile @Nullable PasswordFields passwordFields;
  private volatile @Nullable InputRules inputRules;
  private final BackgroundTask<Processor> processor;
  private final TypeSettings settings;
  private final TypeReader reader;
  private final Optional<BackgroundTask<Stylesheet>> stylesheet;
  private final Optional<BackgroundTask<Loader>> loader;
  private final Optional<TypeTemplate> template;

  DocumentType(String name, Descriptor descriptor, FontFolder fonts) {
    this.name = name;
    this.descriptor = descriptor;
    this.files = new FileSandbox(descriptor.lineage());
    this.version = files.version();
    // Without a stylesheet the job writes the layout itself, and a job may name no file.
    this.template =
        descriptor.word() ? Optional.of(new TypeTemplate(descriptor, files)) : Optional.empty();
    TypeFiles folder = TypeFiles.of(files);
    TypeFiles own = template.map(word -> word.withMedia(folder)).orElse(folder);
    this.fontSettings =
        new FontSettings(descriptor.settings(), new DeclaredFonts(own, fonts, Optional::empty));
    this.engine =
        new PdfEngine(
            descriptor.stylesheet().isPresent() ? own : TypeFiles.NONE,
            fonts,
            fontSettings::defaultFamily);
    this.finishing =
        new FinishingSettings(descriptor.settings(), files, descriptor.stylesheet().isPresent());
    this.mail = new TypeMail(descriptor.settings(), files);
    this.settings = new TypeSettings(descriptor, finishing, mail);
    if (descriptor.stylesheet().isEmpty()) {
      settings.requireKnown(Set.of()); // A mistyped password setting must not send an open PDF.
    }
    this.processor = new BackgroundTask<>(this::newProcessor);
    this.rules = new TypeRules(descriptor, files, processor);
    this.reader = new TypeReader(descriptor, files, processor);
    this.stylesheet =
        descriptor.stylesheet().map(address -> new BackgroundTask<>(() -> compile(address)));
    this.loader =
        descriptor
            .data()
            .map(data -> new BackgroundTask<>(() -> new Loader(data, processor.join())));
  }

  public String name() {
    return name;
  }

  /** A digest of its files, those of the types that it extends, and the shared library. */
  public String version() {
    return version;
  }

  /** Draws with this type's fonts and images. */
  public PdfEngine engine() {
    return engine;
  }

  public FinishingSettings finishing() {
    return finishing;
  }

  public TypeRules rules() {
    return rules;
  }

  public TypeMail mail() {
    return mail;
  }

  public PasswordFields passwordFields() {
    PasswordFields known = passwordFields;
    if (known == null) {
      known = PasswordFields.of(descriptor);
      passwordFields = known;
    }
    return known;
  }

  /** The paths of several steps in the library's settings, each with its file and line. */
  public Map<XmlPath, String> settingPaths() {
    return settings.paths();
  }

  /** A type without a stylesheet takes layout XML. */
  public boolean takesLayout() {
    return stylesheet.isEmpty();
  }

  public Optional<Stylesheet> stylesheet(RenderDeadline deadline) {
    return stylesheet.map(part -> part.get(deadline));
  }

  public Optional<Loader> loader(RenderDeadline deadline) {
    return loader.map(part -> part.get(deadline));
  }

  /** Compiles every part, and returns what is wrong, one mistake a line. */
  public List<String> mistakes(RenderDeadline deadline) {
    var parts = new ArrayList<BackgroundTask<?>>(reader.parts());
    stylesheet.ifPresent(parts::add);
    loader.ifPresent(parts::add);
    parts.addAll(rules.parts());
    parts.forEach(BackgroundTask::start);
    var mistakes = new ArrayList<>(finishing.mistakes(deadline));
    for (BackgroundTask<?> part : parts) {
      try {
        part.get(deadline);
      } catch (RenderException wrong) {
        mistakes.addAll(String.valueOf(wrong.getMessage()).lines().toList());
      }
    }
    if (mistakes.isEmpty()) {
      fontSettings.mistake().ifPresent(mistakes::add);
      logoMistake(deadline).ifPresent(mistakes::add);
      mistakes.addAll(mail.mistakes());
    }
    return mistakes;
  }

  /** What is wrong with the library's logo, also if no sample would show it. */
  private Optional<String> logoMistake(RenderDeadline deadline) {
    YamlKey logo = descriptor.settings().get("logo");
    if (logo == null
        || logo.text().isEmpty()
        || stylesheet(deadline)
            .filter(sheet -> sheet.settingNames().contains("logo-height"))
            .isEmpty()) {
      return Optional.empty();
    }
    try {
      engine.checkLogo(logo.text(), deadline::check);
      return Optional.empty();
    } catch (RenderException wrong) {
      // An SVG's text may need a font that only a document declares.
      return wrong.code() == Code.MISSING_GLYPH
          ? Optional.empty()
          : Optional.of(logo.place() + ": " + wrong.getMessage());
    }
  }

  /** Its Word file, if it has one. */
  public Optional<TypeTemplate> template() {
    return template;
  }

  /** How its JSON and CSV are read. */
  public InputRules inputRules(RenderDeadline deadline) {
    InputRules known = inputRules;
    if (known == null) {
      known = TypeInput.rules(descriptor, template.map(word -> word.compiled(deadline)));
      inputRules = known;
    }
    return known;
  }

  /** How a file is read that another type, or this one, splits into documents of this type. */
  InputRules inputRules(Descriptor splitting, RenderDeadline deadline) {
    return TypeInput.rules(
        splitting.extending(descriptor), template.map(word -> word.compiled(deadline)));
  }

  Descriptor descriptor() {
    return descriptor;
  }

  public boolean splits() {
    return descriptor.split().isPresent();
  }

  /** Refuses a type that leaves the documents to another. */
  public void requireDrawing() {
    Optional<String> other = descriptor.split().flatMap(SplitRule::type);
    if (takesLayout() && other.isPresent() && !other.get().equals(name)) {
      throw new RenderException(
          Code.RENDER_FAILED,
          "The type %s only splits files. Its documents have the type %s."
              .formatted(name, other.get()));
    }
  }

  /** Refuses a document that is meant for another type. */
  public void requireRoot(QName root) {
    if (!descriptor.roots().isEmpty() && !descriptor.roots().contains(root)) {
      throw new RenderException(
          Code.INVALID_XML,
          "The root element is %s, but the document type %s takes %s. Correct the XML or the type's name."
              .formatted(
                  root,
                  name,
                  String.join(" or ", descriptor.roots().stream().map(QName::toString).toList())));
    }
  }

  /** Reads a document into the tree that queries and the stylesheet work on. */
  public XdmNode validate(JobXml xml, RenderDeadline deadline) throws Violation {
    stylesheet.ifPresent(BackgroundTask::start);
    return reader.validate(xml, deadline);
  }

  /** Reads XML that has no schema. */
  public XdmNode read(JobXml xml, RenderDeadline deadline) throws Violation {
    return reader.read(xml, deadline);
  }

  private Processor newProcessor() {
    Processor confined = ConfinedSaxon.of(files);
    if (descriptor.word()) {
      TemplateFunctions.registerWith(confined);
    }
    return confined;
  }

  private Stylesheet compile(String address) throws InterruptedException, ExecutionException {
    Map<String, String> values = settings.forStylesheet();
    Stylesheet compiled =
        template.isPresent()
            ? template.get().stylesheet(name, processor.join(), values)
            : Stylesheet.compile(processor.join(), files, address, values);
    settings.requireKnown(compiled.settingNames());
    fontSettings.stylesheetDeclares(compiled.settingNames());
    return compiled;
  }
}
