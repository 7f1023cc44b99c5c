package dev.pdfprinter.queue;

import dev.pdfprinter.testservers.Engine;
import java.util.Set;

/**
 * A smoke test, and nothing more: Oracle's statements run in H2's Oracle mode. It finds a misspelt
 * name or a value bound in the wrong place. It shows nothing about Oracle's locks, plans or PL/SQL.
 */
class OracleSmokeTest extends EveryContract {
  /** Contracts and single tests that need a real server, or H2 to lock as Oracle does. */
  private static final Set<String> BEYOND_H2 =
      Set.of(
          "AdoptionContract",
          "SchemaContract",
          "DoctorContract",
          "PlanContract",
          "ManualContract",
          "claimSkipsHeldRowsAndLocksNoMoreThanItTakes",
          "producersOwnConnectionIsRecognised");

  static boolean covers(String contract, String test) {
    return !BEYOND_H2.contains(contract) && !BEYOND_H2.contains(test);
  }

  @Override
  Engine engine() {
    return Engine.ORACLE;
  }
}
