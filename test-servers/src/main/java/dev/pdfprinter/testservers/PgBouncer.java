package dev.pdfprinter.testservers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** PgBouncer in transaction mode, in which no session outlasts a transaction. */
public final class PgBouncer implements AutoCloseable {
  private final ServerProcess process;
  private final DatabaseLogin pooled;

  /** Starts it in front of one PostgreSQL database. */
  public PgBouncer(DatabaseLogin behind) {
    Path program = Programs.require("pgbouncer");
    process = new ServerProcess("KILL");
    URI target = URI.create(behind.url().substring("jdbc:".length()));
    int port = Loopback.freePort();
    // Before 1.21 it cannot carry prepared statements from one transaction to the next.
    String url = "jdbc:postgresql://%s:%d/pooled?prepareThreshold=0".formatted(Loopback.HOST, port);
    pooled = new DatabaseLogin(url, behind.user(), behind.password());
    String settings =
        """
        [databases]
        pooled = host=%s port=%d dbname=%s user=%s password=%s
        [pgbouncer]
        listen_addr = %s
        listen_port = %d
        unix_socket_dir =
        auth_type = any
        pool_mode = transaction
        server_round_robin = 1
        ignore_startup_parameters = extra_float_digits
        """
            .formatted(
                target.getHost(),
                target.getPort(),
                target.getPath().substring(1),
                behind.user(),
                behind.password(),
                Loopback.HOST,
                port);
    process.start(
        Programs.unprivileged(List.of(program.toString(), write(settings).toString())),
        pooled::answers);
  }

  private Path write(String settings) {
    try {
      Files.setPosixFilePermissions(process.folder(), PosixFilePermissions.fromString("rwxr-xr-x"));
      return Files.writeString(process.folder().resolve("pgbouncer.ini"), settings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The database, reached through the pooler. */
  public DatabaseLogin database() {
    return pooled;
  }

  @Override
  public void close() {
    process.close();
  }
}
