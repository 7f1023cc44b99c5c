package dev.pdfprinter.testservers;

/** A throw-away SQL Server from outside. Databases are left behind, and belong to its login. */
final class SuppliedSqlServer extends UncontrolledServer {
  private final DatabaseLogin admin = supplied("SQL Server", "PDF_PRINTER_TEST_SQLSERVER", "sa");

  SuppliedSqlServer() {
    String version = "SELECT CAST(SERVERPROPERTY('ProductVersion') AS nvarchar(128))";
    Availability.tested("SQL Server " + admin.column(version).get(0));
  }

  @Override
  public DatabaseLogin newDatabase() {
    String name = DatabaseLogin.newName();
    admin.execute("CREATE DATABASE " + name);
    return new DatabaseLogin(admin.url() + ";databaseName=" + name, admin.user(), admin.password());
  }

  @Override
  public DatabaseLogin asAdministrator(DatabaseLogin database) {
    return database;
  }
}
