package dev.pdfprinter.queue;

import dev.pdfprinter.queue.schema.OracleScriptsContract;
import dev.pdfprinter.testservers.Engine;
import org.junit.jupiter.api.Nested;

class OracleTest extends EveryContract {
  @Override
  Engine engine() {
    return Engine.ORACLE;
  }

  @Nested
  class OptionalScripts extends OracleScriptsContract {}
}
