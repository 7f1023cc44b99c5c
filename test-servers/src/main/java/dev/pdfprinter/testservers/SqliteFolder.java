package dev.pdfprinter.testservers;

import java.nio.file.Path;
import java.util.List;

/** SQLite databases in a temporary folder. Their URLs carry no options. */
final class SqliteFolder extends UncontrolledServer {
  private static final String PATIENCE = "PRAGMA busy_timeout = 60000";

  private final ServerProcess files = new ServerProcess("KILL");

  SqliteFolder() {
    Availability.tested("SQLite " + newDatabase().column("SELECT sqlite_version()").get(0));
  }

  @Override
  public DatabaseLogin newDatabase() {
    return new DatabaseLogin(
        "jdbc:sqlite:" + files.folder().resolve(DatabaseLogin.newName() + ".db"), "", "");
  }

  @Override
  public DatabaseLogin asAdministrator(DatabaseLogin database) {
    return database;
  }

  @Override
  public Backup backUp(DatabaseLogin database) {
    Path copy = files.folder().resolve(DatabaseLogin.newName() + ".backup");
    database.execute(PATIENCE, "VACUUM INTO '" + copy + "'");
    return () -> {
      database.execute(PATIENCE, "restore from '" + copy + "'"); // The driver's own statement.
      files.run(List.of("rm", copy.toString()));
    };
  }

  @Override
  public void close() {
    files.close();
  }
}
