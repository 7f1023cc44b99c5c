package dev.pdfprinter.queue.worker;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VerdictTest {
  @Test
  void delaysGrowAreJitteredAndStayBelowAnHour() {
    assertThat(Verdict.delayAfter(1, ofSeconds(10))).isBetween(ofSeconds(10), ofSeconds(13));
    assertThat(Verdict.delayAfter(3, ofSeconds(10))).isBetween(ofSeconds(90), ofSeconds(113));
    assertThat(Verdict.delayAfter(500, ofSeconds(10))).isEqualTo(ofHours(1));
    assertThat(Stream.generate(() -> Verdict.delayAfter(2, ofSeconds(10))).limit(50).distinct())
        .hasSizeGreaterThan(1);
  }
}
