package dev.pdfprinter.render.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.layout.RandomDocument;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

class AnyLayoutTest {
  private static Optional<Pdf> print(long seed) {
    try {
      return Optional.of(Printing.print(new RandomDocument(seed, true).document()));
    } catch (RenderException e) {
      assertThat(e.getMessage()).as("names the element").startsWith("section[");
      return Optional.empty();
    }
  }

  @StatisticsReport(onFailureOnly = true)
  @Property(tries = 300, seed = "9", shrinking = ShrinkingMode.OFF)
  void validLayoutGivesAPdfOrAClassifiedError(@ForAll long seed) {
    Statistics.collect(print(seed).isPresent());
    Statistics.coverage(
        printed -> {
          printed.check(true).percentage(share -> share > 30);
          printed.check(false).percentage(share -> share > 5);
        });
  }

  @Test
  void whatIsPrintedConforms() {
    List<Pdf> pdfs =
        IntStream.range(0, 100)
            .mapToObj(AnyLayoutTest::print)
            .flatMap(Optional::stream)
            .filter(pdf -> pdf.pages() < 12)
            .limit(10)
            .toList();

    assertThat(pdfs).hasSize(10);
    for (Pdf pdf : pdfs) {
      Standards.assertConforms(pdf.bytes());
      assertThat(Poppler.text(pdf.bytes())).endsWith("\f");
    }
  }
}
