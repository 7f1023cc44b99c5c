package dev.pdfprinter.render.word;

import static dev.pdfprinter.render.word.WordFiles.docx;
import static dev.pdfprinter.render.word.WordFiles.lines;
import static dev.pdfprinter.render.word.WordFiles.link;
import static dev.pdfprinter.render.word.WordFiles.paragraph;
import static dev.pdfprinter.render.word.WordFiles.parts;
import static dev.pdfprinter.render.word.WordFiles.picture;
import static dev.pdfprinter.render.word.WordFiles.row;
import static dev.pdfprinter.render.word.WordFiles.table;
import static dev.pdfprinter.render.word.WordFiles.zip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.engine.Poppler;
import dev.pdfprinter.render.job.Documents;
import dev.pdfprinter.render.job.RenderedDocument;
import dev.pdfprinter.render.job.Renderer;
import dev.pdfprinter.render.job.TypeCheck;
import dev.pdfprinter.render.signing.DocumentSigner;
import dev.pdfprinter.render.type.Templates;
import dev.pdfprinter.testservers.signing.TestAuthority;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class WordTypeTest {
  private static final String JOB =
      "<bill><number>42</number><customer email='ana@example.com'><name>Ana</name></customer><line><price>1</price></line></bill>";

  @TempDir Path types;

  @Test
  void aLetterheadAnEnvelopeAFontAndASignatureApply(@TempDir Path keys) throws IOException {
    new WordType(types)
        .template(
            docx(
                lines("Dear {customer.name}")
                    + "<w:sectPr><w:pgSz w:w='11906' w:h='16838'/></w:sectPr>"),
            "settings: {letterhead: paper.pdf, envelope: din-5008-b, envelope-address: 'To {customer.name}',",
            "  font: mono, sign: true, signature-box: end}");
    Files.copy(Path.of("../examples/window-letter/paper.pdf"), types.resolve("own/paper.pdf"));
    var signer =
        new DocumentSigner(
            TestAuthority.keystore(keys.resolve("key.p12")), TestAuthority.PASSWORD, null, null);
    RenderedDocument document =
        Renderer.builder().typesDir(types).signer(signer).build().render(JOB, "own");

    assertThat(Documents.text(document)).contains("conservation surveyors", "To Ana", "Dear Ana");
    assertThat(Poppler.fonts(document.pdf())).anyMatch(font -> font.contains("Mono"));
    try (PDDocument pdf = Loader.loadPDF(document.pdf())) {
      assertThat(pdf.getSignatureDictionaries()).hasSize(1);
    }
  }

  @Test
  void aPictureOutsideTheFileIsNeverRead() throws IOException {
    Path outside =
        Documents.write(
            types.resolve("outside.svg"),
            "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><text y='9'>secret</text></svg>");
    String links =
        link("a", "image", outside.toUri().toString()) + link("b", "image", "../../../outside.svg");
    String body = paragraph(picture("r:link='a'", ""), picture("r:embed='b'", "")) + lines("Text");
    new WordType(types).template(zip(parts(body, links))).with("samples/a.xml", JOB);
    TypeCheck check = Renderer.builder().typesDir(types).build().check("own");

    assertThat(Stream.concat(check.mistakes().stream(), check.notes().stream()))
        .anyMatch(finding -> finding.contains("paragraph 1") && finding.contains("picture"));
    assertThat(check.rendered())
        .noneMatch(sample -> Documents.text(sample.document()).contains("secret"));
  }

  @Test
  void settingsWorkAsForAnyType() throws IOException {
    RenderedDocument document =
        new WordType(types)
            .template(
                docx(lines("Dear {customer.name}")),
                "settings:",
                "  mail-to: '{customer.email}'",
                "  reference: 'R-{number}'",
                "  mail-text: Pay {line.price | amount} or {= line/price * 1.1}",
                "  password: '{customer.name}'")
            .render(JOB);

    assertThat(document.reference()).contains("R-42");
    assertThat(document.mail().to()).isEqualTo("ana@example.com");
    assertThat(document.mail().subject()).isEqualTo("Own R-42");
    assertThat(document.mail().text()).startsWith("Pay 1.00 or 1.1");
    try (PDDocument pdf = Loader.loadPDF(document.pdf(), "Ana")) {
      assertThat(pdf.isEncrypted()).isTrue();
      assertThat(new PDFTextStripper().getText(pdf)).contains("Dear Ana");
    }
  }

  @Test
  void aSettingForWhatWordDecidesIsRefused() throws IOException {
    assertThat(new WordType(types).template(docx(lines("a")), "settings: {paper: A3}").mistakes())
        .singleElement()
        .asString()
        .contains("type.yaml:2", "paper does not apply to a Word template");
  }

  @Test
  void aQueryIsNamedForItsRows() throws IOException {
    var type =
        new WordType(types)
            .template(
                docx(lines("{#items}{text}{number} {/items}{items.row.text} {items.txt}")),
                "data: {queries: {items: {sql: SELECT 1}}}")
            .with("samples/a.xml", JOB)
            .with(
                "samples/a.data.xml",
                "<data><items><row><text>a</text></row><row><text>b</text></row></items></data>");
    TypeCheck check = Renderer.builder().typesDir(type.types()).build().check("own");

    assertThat(WordType.linesOf(check.rendered().get(0).document())).containsExactly("a42 b42 a");
    assertThat(check.mistakes()).singleElement().asString().contains("{items.txt}", "{items.text}");
  }

  @Test
  void aPathThatEverySampleLacksFailsTheCheck() throws IOException {
    var type =
        new WordType(types)
            .template(
                docx(
                    lines("{customer.nmae} {note}", "{= sum(line/prize)}")
                        + table(row("{#line}{price} {number}", "{customer.email}{/line}"))
                        + lines("{price}")))
            .with("samples/a.xml", JOB)
            .with("samples/b.xml", "<bill><note>x</note></bill>");

    assertThat(type.mistakes())
        .satisfiesExactly(
            first ->
                assertThat(first)
                    .contains("paragraph 1", "no sample has {customer.nmae}", "{customer.name}"),
            second -> assertThat(second).contains("paragraph 2", "line/prize", "line/price"),
            third -> assertThat(third).contains("paragraph 3", "no sample has {price}"));
  }

  @Test
  void aSchemaDecidesBeforeSamples() throws IOException {
    var type =
        new WordType(types)
            .template(
                docx(lines("{#part}{part.part.id}{note}{/part}{extra.any} {nite}")),
                "schema: own.xsd")
            .with("samples/a.xml", "<bill/>")
            .with(
                "own.xsd",
                """
                <schema xmlns="http://www.w3.org/2001/XMLSchema"><include schemaLocation="more.xsd"/></schema>""")
            .with(
                "more.xsd",
                """
                <x:schema xmlns:x="http://www.w3.org/2001/XMLSchema">
                  <x:element name="bill"><x:complexType><x:complexContent><x:extension base="whole"><x:sequence>
                    <x:element name="note" type="x:string" minOccurs="0"/><x:element name="extra" minOccurs="0"/>
                  </x:sequence></x:extension></x:complexContent></x:complexType></x:element>
                  <x:complexType name="whole">
                    <x:sequence><x:element name="part" type="whole" minOccurs="0"/></x:sequence><x:attribute name="id"/>
                  </x:complexType>
                </x:schema>""");

    assertThat(type.mistakes())
        .singleElement()
        .asString()
        .contains("the schema has no {nite}", "{note}");
  }

  @Test
  void aNewTypePassesItsCheckWithTheSampleMadeForIt(@TempDir Path desktop) throws IOException {
    String body =
        lines("{customer.name} {customer.email} {number} {due | date} {^paid}open{/paid}")
            + table(row("{#line}{text}", "{= qty * price | amount}{/line}"))
            + lines("{= sum(line/(qty * price)) | money} {#= line[qty > 2]}{text}{/}");
    Templates.create(
        types, "reminder", Files.write(desktop.resolve("My Letter.docx"), docx(body)).toString());
    TypeCheck check = Renderer.builder().typesDir(types).build().check("reminder");

    assertThat(check.mistakes()).isEmpty();
    RenderedDocument document = check.rendered().get(0).document();
    assertThat(document.mail().to()).isEqualTo("ana@example.com");
    assertThat(document.mail().subject()).isEqualTo("Reminder 1001");
    assertThat(WordType.linesOf(document)).contains("text 1 14,520.25", "text 2 57,840.25");
  }

  static Stream<Arguments> otherFiles() {
    Map<String, byte[]> bomb = parts(lines("a"), "");
    bomb.put("word/media/zeros", new byte[65 << 20]);
    Map<String, byte[]> entity = parts("", "");
    entity.put(
        "word/document.xml",
        "<!DOCTYPE a [<!ENTITY b SYSTEM 'type.yaml'>]><a>&b;</a>".getBytes(UTF_8));
    return Stream.of(
        Arguments.of(
            "\u00d0\u00cf\u0011\u00e0 and more".getBytes(ISO_8859_1),
            "(.doc), or one with a password"),
        Arguments.of(
            "{\\rtf1 a}".getBytes(UTF_8),
            "(.rtf). Open it in your word processor, and save it as .docx"),
        Arguments.of(
            zip(Map.of("mimetype", new byte[1], "content.xml", new byte[1])), "(.odt). Open it"),
        Arguments.of(new byte[0], "not a Word file"),
        Arguments.of(Arrays.copyOf(docx(lines("a")), 100), "damaged"),
        Arguments.of(zip(bomb), "unpacks to more than 64 MB"),
        Arguments.of(zip(entity), "DOCTYPE"),
        Arguments.of(docx("<w:ins>".repeat(500) + "</w:ins>".repeat(500)), "cannot be read"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("otherFiles")
  void whatIsNoSoundWordFileIsRefused(byte[] file, String problem) throws IOException {
    assertThat(new WordType(types).template(file).mistakes())
        .singleElement()
        .asString()
        .contains("own.docx: ", problem);
  }

  @Test
  void aTagReadsNothingOutsideItsType() throws IOException {
    Path secret = Documents.write(types.resolve("secret.txt"), "secret");
    var type =
        new WordType(types).template(docx(lines("{= unparsed-text('" + secret.toUri() + "')}")));

    assertThat(Documents.failure(Code.RENDER_FAILED, () -> type.render(JOB)))
        .contains("paragraph 1", "only its own folder");
  }
}
