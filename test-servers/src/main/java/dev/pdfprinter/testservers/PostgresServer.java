package dev.pdfprinter.testservers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A PostgreSQL cluster of our own. */
final class PostgresServer implements DatabaseServer {
  private static final String OWNER = "printer";
  private static final String OWNER_PASSWORD = "owner-secret";
  private static final String ADMIN = "postgres";
  private static final String ADMIN_PASSWORD = "admin-secret";

  private final Path initdb = Programs.require("PostgreSQL", "initdb", found -> true);
  private final int port = Loopback.freePort();
  // After SIGKILL the backends would run on, and the shared memory would stay behind.
  private final ServerProcess process = new ServerProcess("QUIT");
  private final DatabaseLogin admin = new DatabaseLogin(url("postgres"), ADMIN, ADMIN_PASSWORD);
  private final boolean durable;

  PostgresServer(boolean durable) {
    this.durable = durable;
    createCluster();
    start();
    admin.execute("CREATE ROLE " + OWNER + " LOGIN PASSWORD '" + OWNER_PASSWORD + "'");
    Availability.tested("PostgreSQL " + admin.column("SHOW server_version").get(0));
  }

  @Override
  public DatabaseLogin newDatabase() {
    String name = DatabaseLogin.newName();
    admin.execute("CREATE DATABASE " + name + " OWNER " + OWNER);
    return new DatabaseLogin(url(name), OWNER, OWNER_PASSWORD);
  }

  @Override
  public DatabaseLogin asAdministrator(DatabaseLogin database) {
    return new DatabaseLogin(database.url(), ADMIN, ADMIN_PASSWORD);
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
    var command =
        List.of(
            initdb.resolveSibling("postgres").toString(),
            "-D",
            process.folder().resolve("data").toString(),
            "--port=" + port,
            "--listen_addresses=" + Loopback.HOST,
            "--unix_socket_directories=",
            "--max_connections=300",
            "--timezone=Asia/Kathmandu",
            "--max_prepared_transactions=2",
            "--fsync=" + durable);
    process.start(Programs.unprivileged(command), admin::answers);
  }

  @Override
  public void stop() {
    process.end("INT"); // SIGTERM would wait for the clients to leave.
  }

  @Override
  public void crash() {
    process.crash();
  }

  @Override
  public void close() {
    process.close();
  }

  private void createCluster() {
    try {
      Files.writeString(process.folder().resolve("password"), ADMIN_PASSWORD);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (Programs.runningAsRoot()) {
      process.run(List.of("chown", "-R", "nobody", "."));
    }
    var command =
        List.of(
            initdb.toString(),
            "--pgdata=data",
            "--username=" + ADMIN,
            "--pwfile=password",
            "--auth=password",
            "--encoding=UTF8",
            "--locale=C",
            "--no-sync");
    process.run(Programs.unprivileged(command));
  }

  private String url(String database) {
    return "jdbc:postgresql://" + Loopback.HOST + ":" + port + "/" + database;
  }
}
