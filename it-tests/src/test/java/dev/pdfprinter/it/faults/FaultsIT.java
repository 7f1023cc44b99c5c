package dev.pdfprinter.it.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.testservers.Engine;
import java.io.IOException;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class FaultsIT {
  /** A run mostly waits for its faults to pass, so the two go side by side. */
  @Test
  void thePromisesHoldUnderOneFaultOfEachKind() throws Exception {
    CompletableFuture<Void> onSqlite =
        Background.run(() -> holdUnderEachFault(new Setup(Engine.SQLITE, false, true)));
    try {
      holdUnderEachFault(new Setup(Engine.POSTGRESQL, true, true));
    } finally {
      onSqlite.join();
    }
  }

  private static void holdUnderEachFault(Setup setup) throws IOException, SQLException {
    Report report = new FaultRun(setup, 600, Fault.on(setup).size(), 1).run();

    assertThat(report.violations()).as("%s", report).isEmpty();
  }
}
