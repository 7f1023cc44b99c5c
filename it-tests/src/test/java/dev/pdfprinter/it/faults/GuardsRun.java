package dev.pdfprinter.it.faults;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.it.faults.Checker.Breach;
import dev.pdfprinter.it.faults.Checker.Violation;
import dev.pdfprinter.testservers.Engine;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Run by scripts/test-guards. Its name keeps it out of the ordinary build. */
class GuardsRun {
  static List<Guard> guards() {
    String named = System.getProperty("run.guard", "");
    return named.isEmpty() ? List.of(Guard.values()) : List.of(Guard.valueOf(named));
  }

  @ParameterizedTest
  @MethodSource("guards")
  void theCheckerFailsWithout(Guard guard, @TempDir Path folder) throws Exception {
    Path program = guard.buildWithout(folder);
    var setup = new Setup(Engine.POSTGRESQL, false, false);
    var run =
        new FaultRun(
            setup, List.of(guard.fault), 300, guard.times, guard.ordinal(), FaultRun.NO_LIMIT);

    Report report = run.run(sandbox -> sandbox.program(program));

    Map<Breach, Long> found =
        report.violations().stream().collect(groupingBy(Violation::breach, counting()));
    System.out.printf("Without %s, %d times %s: %s%n", guard, guard.times, guard.fault, found);
    assertThat(found).as("%s", report).containsKey(guard.breach);
  }
}
