package dev.pdfprinter.it.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.it.harness.Checkout;
import dev.pdfprinter.it.harness.Sandbox;
import dev.pdfprinter.testservers.Engine;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PostgresDemoIT {
  @AutoClose final Sandbox sandbox = new Sandbox();

  @Test
  void showsTheClaimTheWorkersAndOneMailForEachJob() {
    Engine.POSTGRESQL.shared(); // Skips the test where there is none, rather than install it.
    String script = Checkout.ROOT.resolve("scripts/demo-postgres").toString();

    String shown =
        sandbox
            .environment("PDF_PRINTER_PROGRAM", Checkout.PROGRAM.toString())
            .startCommand(List.of(script, "40"))
            .awaitExit(Duration.ofMinutes(5))
            .succeeded()
            .out();

    assertThat(shown)
        .contains("FOR UPDATE SKIP LOCKED", "thread_name", "FINISHED")
        .contains("Jobs: 40. Mails received: 40, by 40 different customers.");
  }
}
