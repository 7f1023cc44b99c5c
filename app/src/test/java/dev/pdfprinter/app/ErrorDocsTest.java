package dev.pdfprinter.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.queue.ErrorCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ErrorDocsTest {
  /** A code, then its stage, cause and remedy. */
  private static final Pattern ROW = Pattern.compile("(?m)^\\| `([A-Z_]+)`( \\| [^|\\n]+){3} \\|$");

  @Test
  void everyCodeAndNoOtherHasItsRow() throws IOException {
    String page = Files.readString(Path.of("../docs/errors.md"));

    assertThat(ROW.matcher(page).results().map(row -> row.group(1)))
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(ErrorCode.values()).map(Enum::name).toList());
  }
}
