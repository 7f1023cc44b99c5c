package dev.pdfprinter.it.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.testservers.Engine;
import java.time.Duration;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Run by scripts/test-faults. Its name keeps it out of the ordinary build. */
class LongFaultRun {
  static Engine engine() {
    return Engine.valueOf(System.getProperty("run.database").toUpperCase(Locale.ROOT));
  }

  @Test
  void thePromisesHold() throws Exception {
    int jobs = Integer.getInteger("run.jobs");
    int faults = Integer.getInteger("run.faults");
    Long minutes = Long.getLong("run.minutes");
    Duration limit = minutes == null ? FaultRun.NO_LIMIT : Duration.ofMinutes(minutes);
    long seed = Long.getLong("run.seed");
    var setup = new Setup(engine(), seed % 2 == 0, true);

    Report report = new FaultRun(setup, Fault.on(setup), jobs, faults, seed, limit).run();

    System.out.print(report);
    assertThat(report.violations().size()).as("violations").isZero();
  }
}
