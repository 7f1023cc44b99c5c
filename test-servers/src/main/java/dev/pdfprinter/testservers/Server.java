package dev.pdfprinter.testservers;

/** A running server that a test can take away and bring back. Each method waits for its effect. */
public interface Server extends AutoCloseable {
  /** The loopback port, which stays the same across restarts. */
  int port();

  /** Shuts down cleanly, dropping every connection. */
  void stop();

  /** Ends at once, so that the next start has to recover. */
  void crash();

  /** Starts again with the same data. Does nothing if it runs. */
  void start();

  /** Stops and starts. */
  default void restart() {
    stop();
    start();
  }

  /** Ends the server for good and deletes its data. */
  @Override
  void close();
}
