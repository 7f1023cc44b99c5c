package dev.pdfprinter.queue;

import dev.pdfprinter.testservers.Engine;

class PostgresTest extends EveryContract {
  @Override
  Engine engine() {
    return Engine.POSTGRESQL;
  }
}
