package dev.pdfprinter.render.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.model.Document;
import dev.pdfprinter.render.model.Layouts;
import dev.pdfprinter.render.text.FontFolder;
import dev.pdfprinter.testservers.Programs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorldTextTest {
  private static final String THAI = "/usr/share/fonts/truetype/noto/NotoSansThai-Regular.ttf";
  private static final String KOREAN = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";

  @TempDir Path folder;

  /** Poppler puts direction marks around right-to-left text. */
  private static String copied(byte[] pdf) {
    return Poppler.text(pdf).replaceAll("[\u202a-\u202c]", "").strip();
  }

  private static RenderException failure(PdfEngine engine, Document document) {
    return catchThrowableOfType(RenderException.class, () -> Printing.print(engine, document));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Zażółć gęślą jaźń, Nguyễn Thị Ẩn (\\)",
        "Τιμολόγιο, за́мок, Ọ̀ṣọ́",
        "חשבונית מס שָׁלוֹם",
        "السلام عليكم عبد الله لا مُحَمَّد",
        "بِسْمِ اللَّهِ الرَّحِيمِ",
        "می\u200cشود",
        "कर्मचारी की किताब क्षत्रिय हिन्दी",
        "增值税发票，ご請求書﨑髙",
        "\u2126\u03a9 \u212b\u00c5 a-b\u2011c 𝐀",
        "a€£¥₹₺₽₩±×≤≠∑√←→⇒b"
      })
  void copyingGivesTheOriginalCharacters(String text) {
    assertThat(
            copied(
                    Printing.section(
                        "<p>" + text + "</p><p bold='true' italic='true'>" + text + "</p>"))
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty()))
        .containsExactly(text, text);
  }

  @Test
  void letterAndAccentThatHaveOneCharacterBecomeIt() {
    assertThat(copied(Printing.section("<p>Cafe\u0301 zero\u200bwidth\u200e</p>")))
        .isEqualTo("Café zerowidth");
  }

  @Test
  void variantThatNoFontHasBecomesItsCanonicalEquivalent() {
    assertThat(copied(Printing.section("<p>\ufa19</p>"))).isEqualTo("\u795e");
  }

  @ParameterizedTest
  @CsvSource({
    "a😀, U+1F600 (GRINNING FACE), Add a TrueType font",
    "ไทย, U+0E44, Add a TrueType font",
    "한, U+D55C, Add a TrueType font",
    "it&#x92;s, U+0092, wrong encoding",
    "ߒߞߏ, U+07D2, cannot shape"
  })
  void characterThatNoFontHasIsNamedWithTheRemedy(String text, String name, String remedy) {
    var failure =
        failure(
            new PdfEngine(TypeFiles.NONE, FontFolder.of(null)),
            Layouts.section("<p>" + text + "</p>"));

    assertThat(failure.code()).isEqualTo(Code.MISSING_GLYPH);
    assertThat(failure.getMessage()).startsWith("section[1]/p[1]: ").contains(name, remedy);
  }

  @Test
  void documentMayAskForAReplacementMark() {
    assertThat(
            copied(
                Printing.print(
                        Layouts.document(
                            "missing-glyph='replace'", "<section><p>a😀b</p></section>"))
                    .bytes()))
        .isEqualTo("a\ufffdb");
  }

  @Test
  void fontAddedToTheFolderServesWithoutARestart() throws IOException {
    var engine = new PdfEngine(TypeFiles.NONE, FontFolder.of(folder));
    Document document = Layouts.section("<p>ใบกำกับภาษีที่นี่</p><p>세금계산서</p>");
    Files.writeString(folder.resolve("broken.ttf"), "not a font");
    assertThat(failure(engine, document).code()).isEqualTo(Code.MISSING_GLYPH);

    Files.copy(Programs.requireFile("fonts-noto-core", THAI), folder.resolve("thai.ttf"));
    Files.copy(Programs.requireFile("fonts-wqy-microhei", KOREAN), folder.resolve("korean.ttc"));
    byte[] pdf = Printing.print(engine, document).bytes();

    assertThat(copied(pdf)).contains("ใบกำกับภาษีที่นี่", "세금계산서");
    Standards.assertConforms(pdf);
  }

  @Test
  void declaredFontIsReadOnceAndOnlyWhenUsed() throws IOException {
    byte[] font;
    try (InputStream in = getClass().getResourceAsStream("/fonts/ttf/Kurinto/KurintoSans-It.ttf")) {
      font = in.readAllBytes();
    }
    var reads = new ArrayList<String>();
    TypeFiles files =
        name -> {
          reads.add(name);
          return Optional.of(font);
        };
    var engine = new PdfEngine(files, FontFolder.of(null));
    Document document =
        Layouts.document(
            "<font name='brand' regular='r.ttf' italic='i.ttf'/><font name='spare' regular='s.ttf'/><section font='brand'><p>a <b>b</b></p></section>");

    Printing.print(engine, document);
    byte[] pdf = Printing.print(engine, document).bytes();

    assertThat(reads).containsExactly("r.ttf");
    assertThat(new String(pdf, ISO_8859_1)).contains("+KurintoSans-It").doesNotContain("Noto");
  }

  @ParameterizedTest
  @CsvSource({
    "OTTO and the rest of a font, PostScript",
    "nothing of the kind at all, no TrueType",
    "true but nothing follows it, damaged"
  })
  void unusableFontIsExplained(String file, String cause) {
    var engine = new PdfEngine(name -> Optional.of(file.getBytes(UTF_8)), FontFolder.of(null));

    assertThat(
            failure(
                engine,
                Layouts.document(
                    "<font name='f' regular='f.ttf'/><section><p font='f'>a</p></section>")))
        .hasMessageContainingAll("f.ttf", cause);
  }
}
