package dev.pdfprinter.it.faults;

import dev.pdfprinter.testservers.Engine;
import java.util.List;

/**
 * What the workers of one run are connected to.
 *
 * @param s3 whether the archive is a bucket, and not a share
 * @param threads of each worker
 */
record Setup(Engine engine, boolean s3, boolean webhooks, int threads) {
  Setup(Engine engine, boolean s3, boolean webhooks) {
    this(engine, s3, webhooks, 4);
  }

  /** Enough waiting jobs to keep every thread busy between two of the producers' looks. */
  int backlog() {
    return 12 * Fleet.WORKERS * threads;
  }

  /** Whether the run starts the database's server, and so can take it away. */
  boolean hasOwnServer() {
    return List.of(Engine.POSTGRESQL, Engine.MARIADB, Engine.MYSQL).contains(engine);
  }

  boolean canRestore() {
    return hasOwnServer() || engine == Engine.SQLITE;
  }

  @Override
  public String toString() {
    return engine + (s3 ? ", S3" : ", share") + (webhooks ? ", webhooks" : "");
  }
}
