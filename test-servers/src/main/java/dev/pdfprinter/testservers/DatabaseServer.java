package dev.pdfprinter.testservers;

/** A database server from {@link Engine}. */
public interface DatabaseServer extends Server {
  /** Creates an empty Unicode database, and gives the login of an ordinary user who owns it. */
  DatabaseLogin newDatabase();

  /** The same database with the administrator's login, to create roles or end sessions. */
  DatabaseLogin asAdministrator(DatabaseLogin database);

  /** Copies the database as it is now. A server is stopped meanwhile, and is copied whole. */
  Backup backUp(DatabaseLogin database);

  /** An earlier state of a database. */
  interface Backup {
    /** Undoes every commit since, while clients may be connected. It works once. */
    void restore();
  }
}
