package dev.pdfprinter.it.faults;

import java.util.concurrent.CompletableFuture;

/** Runs work on a thread of its own. Joining the result throws what the work threw. */
final class Background {
  interface Work {
    void run() throws Exception;
  }

  private Background() {}

  static CompletableFuture<Void> run(Work work) {
    var result = new CompletableFuture<Void>();
    var thread =
        new Thread(
            () -> {
              try {
                work.run();
                result.complete(null);
              } catch (Exception | AssertionError failure) {
                result.completeExceptionally(failure);
              }
            });
    thread.setDaemon(true);
    thread.start();
    return result;
  }
}
