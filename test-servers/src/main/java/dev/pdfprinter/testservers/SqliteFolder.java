package dev.pdfprinter.testservers;

/** SQLite databases in a temporary folder. Their URLs carry no options. */
final class SqliteFolder extends UncontrolledServer {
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
  public void close() {
    files.close();
  }
}
