package dev.pdfprinter.testservers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A MySQL or MariaDB server of our own. They differ only in how their data folder is made. */
final class MySqlServer implements DatabaseServer {
  private static final String OWNER = "printer";
  private static final String OWNER_PASSWORD = "owner-secret";

  private final int port = Loopback.freePort();
  private final ServerProcess process = new ServerProcess("KILL");
  private final DatabaseLogin admin = new DatabaseLogin(url(""), "root", "");
  private final List<String> command;

  private MySqlServer(Path program, boolean durable, String... options) {
    command =
        commandLine(
            program,
            "--port=" + port,
            "--bind-address=" + Loopback.HOST,
            "--socket=server.sock",
            "--skip-log-bin",
            "--performance-schema=OFF",
            "--max-connections=300",
            "--character-set-server=utf8mb4",
            "--default-time-zone=+05:45",
            "--innodb-flush-log-at-trx-commit=" + (durable ? 1 : 2));
    command.addAll(List.of(options));
  }

  static MySqlServer mariaDb(boolean durable) {
    Path program = Programs.require("MariaDB", "mariadbd", found -> true);
    Path installer = Programs.require("MariaDB", "mariadb-install-db", found -> true);
    String smallLog = "--innodb-log-file-size=32M";
    var server = new MySqlServer(program, durable, smallLog, "--debug-no-sync=" + !durable);
    return server.setUp(
        "MariaDB",
        installer,
        "--auth-root-authentication-method=normal",
        "--skip-test-db",
        "--debug-no-sync",
        smallLog);
  }

  static MySqlServer mySql(boolean durable) {
    Path program = Programs.require("MySQL", "mysqld", found -> !isMariaDb(found));
    String flush = "--innodb-flush-method=" + (durable ? "fsync" : "nosync");
    return new MySqlServer(program, durable, "--mysqlx=OFF", flush)
        .setUp("MySQL", program, "--initialize-insecure", "--innodb-flush-method=nosync");
  }

  @Override
  public DatabaseLogin newDatabase() {
    String name = DatabaseLogin.newName();
    admin.execute("CREATE DATABASE " + name, "GRANT ALL ON " + name + ".* TO " + OWNER);
    return new DatabaseLogin(url(name), OWNER, OWNER_PASSWORD);
  }

  @Override
  public DatabaseLogin asAdministrator(DatabaseLogin database) {
    return new DatabaseLogin(database.url(), admin.user(), admin.password());
  }

  @Override
  public Backup backUp(DatabaseLogin database) {
    return process.backUp(this);
  }

  @Override
  public int port() {
    return port;
  }

  @Override
  public void start() {
    process.start(command, admin::answers);
  }

  @Override
  public void stop() {
    process.end("TERM");
  }

  @Override
  public void crash() {
    process.crash();
  }

  @Override
  public void close() {
    process.close();
  }

  private MySqlServer setUp(String product, Path installer, String... options) {
    process.run(commandLine(installer, options));
    start();
    admin.execute("CREATE USER " + OWNER + " IDENTIFIED BY '" + OWNER_PASSWORD + "'");
    Availability.tested(product + " " + admin.column("SELECT version()").get(0));
    return this;
  }

  private List<String> commandLine(Path program, String... options) {
    var words = new ArrayList<>(List.of(program.toString(), "--no-defaults"));
    words.add("--datadir=" + process.folder().resolve("data"));
    // On start, a server deletes the temporary tables that it finds, those of others too.
    words.add("--tmpdir=" + process.folder());
    if (Programs.runningAsRoot()) {
      words.add("--user=root");
    }
    words.addAll(List.of(options));
    return words;
  }

  private String url(String database) {
    return "jdbc:mariadb://%s:%d/%s?sslMode=disable&allowPublicKeyRetrieval=true"
        .formatted(Loopback.HOST, port, database);
  }

  /** MariaDB installs a link named mysqld. */
  private static boolean isMariaDb(Path mysqld) {
    try {
      return mysqld.toRealPath().endsWith("mariadbd");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
