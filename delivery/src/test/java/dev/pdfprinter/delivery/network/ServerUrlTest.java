package dev.pdfprinter.delivery.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerUrlTest {
  @Test
  void takesAUrlApartAndPrintsItWithoutTheLogin() {
    var url = ServerUrl.parse("key", "SFTP://me@example.com:p+%2F@s@file_server:2222/a%20b/c/");

    assertThat(url)
        .isEqualTo(new ServerUrl("sftp", "me@example.com", "p+/@s", "file_server", 2222, "a b/c"))
        .hasToString("sftp://file_server:2222/a%20b/c");
  }

  @ParameterizedTest
  @CsvSource({
    "smtp://localhost, true",
    "smtp://127.0.0.2:25, true",
    "smtp://[::1]:25, true",
    "smtp://localhost.example.com, false",
    "smtp://127.0.0.1.example.com, false"
  })
  void knowsLoopbackByName(String url, boolean loopback) {
    assertThat(ServerUrl.parse("key", url).isLoopback()).isEqualTo(loopback);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "example.com:25",
        "smtp://me:hunter2@example.com:99999",
        "smtp://me:hunter2%@example.com",
        "smtp://me:12/hunter2@example.com",
        "smtp://example.com?password=hunter2"
      })
  void refusesAMalformedUrlWithoutRepeatingIt(String url) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ServerUrl.parse("mail.url", url))
        .withMessageStartingWith("mail.url")
        .withMessageNotContaining("hunter2");
  }

  @ParameterizedTest
  @CsvSource({
    "file:/a%20b, /a b",
    "file:///a b/, /a b",
    "file://localhost/a, /a",
    "file:a/b, a/b",
    "outbox/, outbox",
    "./100%, 100%"
  })
  void findsTheFolder(String url, String folder) {
    assertThat(ServerUrl.folder("key", url)).contains(Path.of(folder).toAbsolutePath());
  }
}
