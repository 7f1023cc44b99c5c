package dev.pdfprinter.it.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.testservers.Engine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultsIT {
  @ParameterizedTest
  @CsvSource({"POSTGRESQL, true", "SQLITE, false"})
  void thePromisesHoldUnderOneFaultOfEachKind(Engine engine, boolean s3) throws Exception {
    var setup = new Setup(engine, s3, true);

    Report report = new FaultRun(setup, 600, Fault.on(setup).size(), 1).run();

    assertThat(report.violations()).as("%s", report).isEmpty();
  }
}
