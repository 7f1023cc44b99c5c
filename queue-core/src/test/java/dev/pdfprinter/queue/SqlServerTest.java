package dev.pdfprinter.queue;

import dev.pdfprinter.testservers.Engine;

class SqlServerTest extends EveryContract {
  @Override
  Engine engine() {
    return Engine.SQL_SERVER;
  }
}
