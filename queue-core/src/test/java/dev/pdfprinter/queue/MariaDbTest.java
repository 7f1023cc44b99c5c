package dev.pdfprinter.queue;

import dev.pdfprinter.testservers.Engine;

class MariaDbTest extends EveryContract {
  @Override
  Engine engine() {
    return Engine.MARIADB;
  }
}
