package dev.pdfprinter.queue;

import dev.pdfprinter.queue.gate.PausesContract;
import dev.pdfprinter.testservers.Engine;
import org.junit.jupiter.api.Nested;

/** The contract suite. Each database has a subclass that only names it. */
abstract class EveryContract {
  abstract Engine engine();

  @Nested
  class PausingAndResuming extends PausesContract {}
}
