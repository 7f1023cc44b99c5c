package dev.pdfprinter.testservers;

/** SQLite databases in a temporary folder. Their URLs carry no options. */
final class SqliteFolder extends UncontrolledServer {
  private final ServerProcess files = new ServerProcess("KILL");

  SqliteFolder() {
    Availability.tested("SQLite " + newDatabase().column("SELECT sqlite_version()").get(0));
  }

  @Override
  public Database newDatabase() {
    return new Database(
        "jdbc:sqlite:" + files.folder().resolve(Database.newName() + ".db"), "", "");
  }

  @Override
  public Database asAdministrator(Database database) {
    return database;
  }

  @Override
  public void close() {
    files.close();
  }
}
