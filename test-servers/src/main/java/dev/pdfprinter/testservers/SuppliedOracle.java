package dev.pdfprinter.testservers;

/** A throw-away Oracle from outside. Each "database" is a new schema, and is left behind. */
final class SuppliedOracle extends UncontrolledServer {
  private static final String OWNER_PASSWORD = "Owner_secret_1";

  // Only SYS can grant its own packages.
  private final DatabaseLogin admin =
      supplied("Oracle", "PDF_PRINTER_TEST_ORACLE", "sys as sysdba");

  SuppliedOracle() {
    Availability.tested(admin.column("SELECT banner FROM v$version").get(0));
  }

  @Override
  public DatabaseLogin newDatabase() {
    String name = DatabaseLogin.newName();
    admin.execute(
        "CREATE USER " + name + " IDENTIFIED BY " + OWNER_PASSWORD,
        "GRANT CREATE SESSION, CREATE TABLE, CREATE VIEW, CREATE SEQUENCE, CREATE TRIGGER,"
            + " CREATE PROCEDURE, CREATE TYPE, UNLIMITED TABLESPACE TO "
            + name,
        "GRANT EXECUTE ON sys.dbms_alert TO " + name,
        "GRANT EXECUTE ON sys.dbms_aq TO " + name,
        "GRANT EXECUTE ON sys.dbms_aqadm TO " + name);
    return new DatabaseLogin(admin.url(), name, OWNER_PASSWORD);
  }

  /** Statements must name the schema, which is the owner's name. */
  @Override
  public DatabaseLogin asAdministrator(DatabaseLogin database) {
    return admin;
  }
}
