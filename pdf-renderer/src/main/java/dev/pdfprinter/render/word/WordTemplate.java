package dev.pdfprinter.render.word;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.engine.TypeFiles;
import dev.pdfprinter.render.folder.FileSandbox;
import dev.pdfprinter.render.model.LayoutBinder;
import dev.pdfprinter.render.stylesheet.GeneratedStylesheet;
import dev.pdfprinter.render.word.data.DataMarkup;
import dev.pdfprinter.render.word.data.DataUse;
import dev.pdfprinter.render.word.data.PaymentTags;
import dev.pdfprinter.render.word.docx.Findings;
import dev.pdfprinter.render.word.docx.Ooxml;
import dev.pdfprinter.render.word.docx.WordPackage;
import dev.pdfprinter.render.word.docx.Xslt;
import dev.pdfprinter.render.word.page.PageConversion;
import dev.pdfprinter.render.word.value.TemplateFunctions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/**
 * A compiled Word file.
 *
 * @param media its pictures, by the names that its layout gives them
 * @param notes what is drawn differently than in Word
 */
public record WordTemplate(
    GeneratedStylesheet stylesheet,
    Map<String, byte[]> media,
    List<DataUse> uses,
    List<String> notes) {
  /** The library's settings for what a Word file decides itself. */
  public static final Set<String> PAGE_SETTINGS =
      Set.of("logo", "logo-height", "color", "footer", "paper", "page-margin", "first-page-margin");

  private static final String START =
      """
      <xsl:stylesheet version="3.0" exclude-result-prefixes="#all" xml:base="%s" xmlns="%s"
        xmlns:xsl="%s" xmlns:word="%s" xmlns:p="urn:pdf-printer:library"
        xmlns:native="urn:pdf-printer:native" xmlns:xs="http://www.w3.org/2001/XMLSchema">
      <xsl:import href="builtin:/library/word.xsl"/>
      """;

  /**
   * Compiles the file at an address.
   *
   * @param ownFont whether the type's settings name a font, which replaces those of the file
   * @param wordings the settings that may hold tags, each by its file and line
   * @throws RenderException with one mistake a line, each with its place
   */
  public static WordTemplate compile(
      FileSandbox files, String address, boolean ownFont, Map<String, String> wordings) {
    String file = files.show(address);
    WordPackage word = WordPackage.open(file, files.read(address).orElseThrow());
    var findings = new Findings(file);
    var markup = new DataMarkup(word, findings);
    markup.markStories();
    requireNoMistakes(findings);
    Element layout = PageConversion.convert(word, findings, TypeFiles.of(files));
    markup.markLayout(layout);
    Element settings = markup.markSettings(wordings);
    List<DataUse> uses =
        Stream.of(layout, settings).flatMap(top -> markup.usesIn(top).stream()).toList();
    requireNoMistakes(findings);
    if (ownFont) {
      removeFonts(layout);
    }
    return new WordTemplate(
        stylesheetOf(layout, settings, file, address), word.media(), uses, findings.notes());
  }

  static void requireNoMistakes(Findings findings) {
    if (!findings.mistakes().isEmpty()) {
      throw new RenderException(Code.RENDER_FAILED, String.join("\n", findings.mistakes()));
    }
  }

  private static void removeFonts(Element layout) {
    layout.removeAttribute("font");
    Ooxml.descendants(layout, any -> true).forEach(element -> element.removeAttribute("font"));
    named(layout, "font").forEach(Ooxml::remove);
  }

  /** Fills in the templates that library/word.xsl leaves open. */
  private static GeneratedStylesheet stylesheetOf(
      Element layout, Element settings, String file, String address) {
    List<Element> sections = named(layout, "section");
    named(sections.get(0), "page").forEach(page -> call(page, "p:envelope-window"));
    call(sections.get(sections.size() - 1), "p:closing");

    var xslt = new StylesheetText(file);
    xslt.code(
        START.formatted(
            StylesheetText.escaped(address),
            LayoutBinder.NAMESPACE,
            Xslt.NAMESPACE,
            TemplateFunctions.NAMESPACE));
    xslt.code("<xsl:variable name='p:tags' as='map(*)'><xsl:for-each select='$p:top'>")
        .add(settings);
    xslt.code("</xsl:for-each></xsl:variable><xsl:template name='p:word-attributes'>");
    StylesheetText.attributesOf(layout).forEach(xslt::attribute);
    xslt.code("</xsl:template><xsl:template name='p:sections'><xsl:for-each select='$p:top'>");
    boolean hasQrBill = hasQrBill(layout);
    xslt.code(hasQrBill ? "<xsl:variable name='layout' as='element()*'>" : "");
    Ooxml.children(layout).forEach(xslt::add);
    xslt.code(
        hasQrBill
            ? "</xsl:variable><xsl:sequence select='Q{urn:pdf-printer:swiss}with-bills-placed($layout)'/>"
            : "");
    return xslt.code("</xsl:for-each></xsl:template></xsl:stylesheet>").finish();
  }

  private static boolean hasQrBill(Element layout) {
    return !Ooxml.descendants(
            layout, any -> any.getAttribute("select").startsWith(PaymentTags.QR_BILL_MARKER))
        .isEmpty();
  }

  private static void call(Element parent, String template) {
    parent.appendChild(
        Xslt.instruction(parent.getOwnerDocument(), "call-template", "name", template));
  }

  private static List<Element> named(Element parent, String name) {
    return Ooxml.children(parent).stream()
        .filter(child -> child.getTagName().equals(name))
        .toList();
  }
}
