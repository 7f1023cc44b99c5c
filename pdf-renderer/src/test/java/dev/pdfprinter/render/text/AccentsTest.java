package dev.pdfprinter.render.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.render.model.Place;
import dev.pdfprinter.testservers.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccentsTest {
  /** Debian's copy of this font attaches the tone mark to the consonant, inside the vowel. */
  @ParameterizedTest
  @ValueSource(strings = {"ที่", "น้ำ"})
  void thaiToneMarkStandsAboveItsVowel(String syllable) throws IOException {
    Path file =
        Programs.requireFile(
            "fonts-noto-core", "/usr/share/fonts/truetype/noto/NotoLoopedThai-Regular.ttf");
    var face = new Face(Files.readAllBytes(file), character -> true);

    List<ShapedGlyph> glyphs =
        Stream.of(Shaper.shape(syllable, 0, 3, face, false, Place.ROOT))
            .flatMap(Stream::of)
            .toList();

    ShapedGlyph vowel = glyphs.get(1);
    ShapedGlyph tone = glyphs.get(2);
    assertThat(tone.dy() - tone.glyph().bottom()).isGreaterThan(vowel.dy() + vowel.glyph().top());
  }
}
