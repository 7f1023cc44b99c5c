package dev.pdfprinter.queue;

import dev.pdfprinter.testservers.Engine;

class SqliteTest extends EveryContract {
  @Override
  Engine engine() {
    return Engine.SQLITE;
  }
}
