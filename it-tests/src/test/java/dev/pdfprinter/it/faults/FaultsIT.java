package dev.pdfprinter.it.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.testservers.Engine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FaultsIT {
  @ParameterizedTest
  @EnumSource(names = {"POSTGRESQL", "SQLITE"})
  void thePromisesHoldUnderOneFaultOfEachKind(Engine engine) throws Exception {
    Report report = new FaultRun(engine, 600, Fault.on(engine).size(), 1, FaultRun.NO_LIMIT).run();

    assertThat(report.violations()).as("%s", report).isEmpty();
  }
}
