package dev.pdfprinter.it.faults;

import dev.pdfprinter.testservers.Engine;
import java.util.List;

/**
 * What the workers of one run are connected to.
 *
 * @param s3 whether the archive is a bucket, and not a share
 */
record Setup(Engine engine, boolean s3, boolean webhooks) {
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
