package dev.pdfprinter.testservers;

import org.opentest4j.TestAbortedException;

/** A database with no process of ours behind it. A test that needs to control one is skipped. */
abstract class UncontrolledServer implements DatabaseServer {
  /** The administrator's login, from the variables that begin with the prefix. */
  static DatabaseLogin supplied(String product, String prefix, String defaultUser) {
    var environment = System.getenv();
    String url = environment.getOrDefault(prefix + "_URL", "");
    if (url.isEmpty()) {
      throw Availability.notSupplied(product, prefix + "_URL");
    }
    return new DatabaseLogin(
        url,
        environment.getOrDefault(prefix + "_USER", defaultUser),
        environment.getOrDefault(prefix + "_PASSWORD", ""));
  }

  @Override
  public Backup backUp(DatabaseLogin database) {
    throw notOurs();
  }

  @Override
  public int port() {
    throw notOurs();
  }

  @Override
  public void stop() {
    throw notOurs();
  }

  @Override
  public void crash() {
    throw notOurs();
  }

  @Override
  public void start() {}

  @Override
  public void close() {}

  private static TestAbortedException notOurs() {
    return new TestAbortedException("This test needs a server that the tests started themselves.");
  }
}
