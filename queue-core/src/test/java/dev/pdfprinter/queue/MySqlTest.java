package dev.pdfprinter.queue;

import dev.pdfprinter.testservers.Engine;

class MySqlTest extends EveryContract {
  @Override
  Engine engine() {
    return Engine.MYSQL;
  }
}
