package dev.pdfprinter.app.logging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pdfprinter.app.settings.Settings;
import dev.pdfprinter.app.terminal.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

class LoggingTest {
  private static final Logger LOG = LoggerFactory.getLogger(LoggingTest.class);

  @ParameterizedTest
  @ValueSource(strings = {"text", "json"})
  void secretsStayOutOfMessagesAndStackTraces(String format) {
    String log =
        logged(
            Map.of("log.format", format, "db.password", "hunter\"2"),
            () -> {
              LOG.warn("Ours {}", "hunter\"2", new IOException(new IOException("as hunter\"2")));
              java.util.logging.Logger.getLogger("driver").warning("Theirs hunter\"2");
            });

    assertThat(log).contains("Ours ***", "as ***", "Theirs ***").doesNotContain("hunter");
  }

  @Test
  void aMessageCannotPoseAsAnotherEvent() {
    assertThat(logged(Map.of(), () -> LOG.info("one\n2026 ERROR two\033[2J")))
        .hasLineCount(1)
        .contains("one\\n2026 ERROR two\\u001B[2J");
  }

  @Test
  void anEventNamesItsJob() throws IOException {
    Runnable work =
        () -> {
          MDC.put("job", "42");
          LOG.info("Stored");
          MDC.remove("job");
        };

    assertThat(logged(Map.of(), work)).contains("job 42: Stored");
    JsonNode event = Json.MAPPER.readTree(logged(Map.of("log.format", "json"), work));
    assertThat(event.path("job").asText()).isEqualTo("42");
    assertThat(event.path("message").asText()).isEqualTo("Stored");
  }

  @Test
  void librariesNeverLogTheirTraffic() {
    String log =
        logged(
            Map.of("log.level", "trace"),
            () -> {
              LOG.debug("Ours");
              LoggerFactory.getLogger("org.example.Driver").debug("Theirs");
            });

    assertThat(log).contains("Ours").doesNotContain("Theirs");
  }

  private static String logged(Map<String, String> keys, Runnable work) {
    PrintStream original = System.err;
    var log = new ByteArrayOutputStream();
    System.setErr(new PrintStream(log, true, UTF_8));
    try {
      Logging.apply(Settings.of(keys));
      work.run();
    } finally {
      System.setErr(original);
      Logging.apply(Settings.of(Map.of()));
    }
    return log.toString(UTF_8);
  }
}
