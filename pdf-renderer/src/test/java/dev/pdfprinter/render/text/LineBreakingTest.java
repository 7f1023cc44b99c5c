package dev.pdfprinter.render.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pdfprinter.render.model.Layouts;
import dev.pdfprinter.render.model.Place;
import dev.pdfprinter.render.style.Lengths;
import dev.pdfprinter.render.style.StyleCache;
import dev.pdfprinter.render.style.TextStyle;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineBreakingTest {
  private static final TextStyle STYLE = style("");

  private static TextStyle style(String attributes) {
    return new StyleCache().of(Layouts.document(attributes, "<section/>")).text();
  }

  private static TextBlock block(String text, TextStyle style) {
    return TextBlock.of(
        List.of(new Span(text, style, null)),
        style,
        new FontSet(Map.of(), FontFolder.of(null), false, new BitSet()),
        Place.ROOT);
  }

  private static String lines(String text, TextStyle style, float width) {
    return block(text, style).lines(width, Place.ROOT).stream()
        .map(line -> line.pieces().stream().map(Piece::text).collect(Collectors.joining()))
        .collect(Collectors.joining("|"));
  }

  /** The lines at the least width that cuts no word. */
  private static String narrowest(String text) {
    return lines(text, STYLE, block(text, STYLE).extent(0).word());
  }

  @Test
  void thaiBreaksBetweenWords() {
    assertThat(narrowest("ขอบคุณลูกค้าทุกท่าน")).isEqualTo("ขอบคุณ|ลูกค้า|ทุกท่าน");
  }

  @Test
  void emojiOfSeveralCharactersIsNeverCut() {
    assertThat(lines("👩‍💻🇩🇪🇧🇷👍🏽", STYLE, 13)).isEqualTo("👩‍💻|🇩🇪|🇧🇷|👍🏽");
  }

  @Test
  void lettersAreKernedButFiguresKeepTheirWidths() {
    assertThat(width("AV")).isCloseTo(width("A") + width("V") - 0.4f, within(0.001f));
    assertThat(width("7.1,7")).isCloseTo(width("0.0,0"), within(0.001f));
  }

  @Test
  void kerningDoesNotReachAcrossTheEndOfALine() {
    for (float width = 8; width < 40; width += 0.1f) {
      float room = width + Lengths.TOLERANCE;
      assertThat(block("AVATAVATAVATA", STYLE).lines(width, Place.ROOT))
          .allMatch(line -> line.width() <= room);
    }
  }

  private static float width(String text) {
    return block(text, STYLE).extent(0).full();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "well-known fact > well-|known|fact",
        "on 2026-03-01 > on|2026-03-01",
        "Voilà « ceci » enfin ! > Voilà|« ceci »|enfin !",
        "mmmm\u00a0m mm > mmmm\u00a0m|mm",
        "mmm\u202fm mm > mmm\u202fm|mm",
        "mmm\u2011m mm > mmm\u2011m|mm",
        "mmm\u200bmmm > mmm|mmm",
        "pay 1 234,50 € now > pay|1 234,50 €|now",
        "12 EUR 13 EUR 14 € 15 € > 12 EUR|13 EUR|14 €|15 €",
        "請求「書」です。 > 請求|「書」|です。"
      })
  void breaksOnlyWhereUnicodeAndAmountsAllow(String text, String expected) {
    assertThat(narrowest(text)).isEqualTo(expected);
  }

  @Test
  void alphabeticRulesAgreeWithIcuOnProse() {
    String prose =
        "Dear Ms O'Neil (née Müller), the well-known order no. 17/2026 — see https://example.com/a/b?x=1 — of 1,250.00 is due! Pay in/out; 10–20 days.";
    // The ideograph makes it a case for ICU.
    BitSet icu = Breaks.of(prose + " 書").get(1, prose.length());

    assertThat(Breaks.of(prose).get(1, prose.length())).isEqualTo(icu);
  }

  @Test
  void softHyphenShowsOnlyAtTheEndOfALine() {
    assertThat(lines("Dampf\u00adschiff", STYLE, 45)).isEqualTo("Dampf\u00ad|schiff");
    assertThat(block("Dampf\u00adschiff", STYLE).extent(0).full())
        .isEqualTo(block("Dampfschiff", STYLE).extent(0).full(), within(0.001f));
  }

  @Test
  void longWordIsCutBetweenLettersAndNeverBeforeAnAccent() {
    assertThat(lines("q\u0307".repeat(3), STYLE, 7)).isEqualTo("q\u0307|q\u0307|q\u0307");
  }

  @Test
  void whiteSpaceFollowsItsMode() {
    String text = "\n a\t b \r\n\r\nc\rd ";

    assertThat(lines(text, STYLE, 500)).isEqualTo("a b c d");
    assertThat(lines(text, style("whitespace='lines'"), 500)).isEqualTo("a b||c|d");
    assertThat(lines(text, style("whitespace='preserve'"), 500)).isEqualTo("| a       b||c|d");
  }

  @Test
  void numbersKeepTheirOrderInsideRightToLeftText() {
    TextLine line = block("סך 1,250.00 כולל", STYLE).lines(500, Place.ROOT).get(0);

    assertThat(line.pieces()).extracting(Piece::text).containsExactly(" כולל", "1,250.00", "סך ");
  }

  @Test
  void arabicLettersJoin() {
    TextRun run = block("ببب", STYLE).lines(500, Place.ROOT).get(0).pieces().get(0).run();

    assertThat(run.glyphs(0, 3))
        .extracting(ShapedGlyph::glyph)
        .doesNotHaveDuplicates()
        .doesNotContain(run.font().face().glyph('ب'));
  }

  @Test
  void accentStandsAboveTheMiddleOfItsLetterAndMakesRoomForItself() {
    TextLine line = block("C\u0306\u0306", STYLE).lines(500, Place.ROOT).get(0);
    List<ShapedGlyph> glyphs = line.pieces().get(0).run().glyphs(0, 3);

    ShapedGlyph letter = glyphs.get(0);
    ShapedGlyph breve = glyphs.get(1);
    assertThat(letter.advance() + breve.dx() + breve.glyph().middle())
        .isCloseTo(letter.glyph().middle(), within(0.05f));
    assertThat(breve.dy() - breve.glyph().bottom()).isGreaterThan(letter.glyph().top());
    assertThat(line.ascent()).isGreaterThan(STYLE.ascent());
  }
}
