package dev.pdfprinter.app.web.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pdfprinter.render.job.Renderer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class XmlIntakeTest {
  private final XmlIntake intake = new XmlIntake(10_000_000, 600_000, Duration.ZERO);

  private static XmlBody body(int bytes) {
    return new XmlBody(
        () -> new ByteArrayInputStream("x".repeat(bytes).getBytes(UTF_8)), -1, UTF_8);
  }

  @Test
  void aRequestThatFindsNoRoomIsToldToComeBack() throws IOException {
    assertThatThrownBy(
            () -> intake.store(body(60_000), first -> intake.store(body(60_000), String::length)))
        .hasMessageContaining("busy");
    assertThat(intake.store(body(100_000), String::length)).isEqualTo(100_000);
  }

  @Test
  void whatTheHeapCouldNotRenderIsRefused() {
    assertThatThrownBy(() -> intake.render(body(10_000), Renderer.builder().build(), null))
        .hasMessageContaining("more memory");
  }
}
