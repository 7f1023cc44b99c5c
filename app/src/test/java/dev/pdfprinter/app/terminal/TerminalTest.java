package dev.pdfprinter.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class TerminalTest {
  record Sample(Instant createdAt, Optional<String> errorCode) {}

  @Test
  void aTableAlignsNumbersRightAndWideTextByItsWidth() {
    var table = new Table("ID", "NAME", "NOTE").row(7, "請求書", "a\nb").row(1234, "Bill", null);

    assertThat(table.lines())
        .containsExactly("  ID  NAME    NOTE", "   7  請求書  a\\nb", "1234  Bill");
  }

  @Test
  void jsonIsSpeltLikeTheTable() {
    assertThat(Json.pretty(new Sample(Instant.EPOCH, Optional.empty())))
        .isEqualToIgnoringWhitespace(
            "{\"created_at\": \"1970-01-01T00:00:00Z\", \"error_code\": null}");
  }

  @Test
  void progressShowsTheRateAndTheTimeLeftOnceWorkTakesAWhile() {
    var screen = new StringWriter();
    var clock = new AtomicLong();
    var progress = new Progress(new PrintWriter(screen), "Rendering", 4000, clock::get);

    progress.advance(1);
    assertThat(screen.toString()).isEmpty();

    clock.set(Duration.ofSeconds(40).toNanos());
    progress.advance(999);
    assertThat(screen.toString())
        .endsWith("Rendering [#####---------------] 1,000/4,000  25.0/s  2m 0s left");
  }
}
