package dev.pdfprinter.it.faults;

import static org.awaitility.Awaitility.await;

import dev.pdfprinter.it.faults.Evidence.Copy;
import dev.pdfprinter.it.faults.Evidence.StoredFile;
import dev.pdfprinter.it.harness.Sandbox;
import dev.pdfprinter.testservers.DatabaseLogin;
import dev.pdfprinter.testservers.DatabaseServer;
import dev.pdfprinter.testservers.Engine;
import dev.pdfprinter.testservers.FaultProxy;
import dev.pdfprinter.testservers.S3Server;
import dev.pdfprinter.testservers.mail.SmtpServer;
import dev.pdfprinter.testservers.mail.Step;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The servers around the workers, and what they have seen. */
final class World implements AutoCloseable {
  static final Duration LEASE = Duration.ofSeconds(2);
  private static final Duration PATIENCE = Duration.ofMinutes(5);
  private static final int FILES_READ_IN_FULL = 500;

  final DatabaseServer server;
  final Table table;
  final Sandbox sandbox = new Sandbox();
  final S3Server store = S3Server.started();
  final SmtpServer mail = SmtpServer.started();

  /** Between the workers and the database; null unless the run started its server. */
  final FaultProxy proxy;

  private final Queue<Copy> copies = new ConcurrentLinkedQueue<>();

  World(Engine engine) {
    server = engine.startPrivate();
    DatabaseLogin database = server.newDatabase();
    table = new Table(database);
    proxy = hasOwnServer(engine) ? FaultProxy.to(server.port()) : null;
    mail.recordWith(received -> copies.addAll(Copy.of(received)));
    mail.on(Step.RCPT)
        .when(addresses -> addresses.get(0).endsWith(Order.UNKNOWN_USER))
        .reply("550 5.1.1 No such user");
    sandbox
        .use(proxy == null ? database : database.through(proxy))
        .set("storage.url", "s3://" + S3Server.BUCKET)
        .set("storage.endpoint", store.endpoint())
        .set("storage.user", S3Server.ACCESS_KEY)
        .set("storage.password", S3Server.SECRET_KEY)
        .set("mail.url", mail.url())
        .set("mail.from", "billing@example.com")
        .set("queue.lease", LEASE.toSeconds() + "s")
        .set("queue.retry-delay", "200ms")
        // Faults come so thick that one job can meet several bursts of refusals.
        .set("queue.max-attempts", 10);
  }

  static boolean hasOwnServer(Engine engine) {
    return List.of(Engine.POSTGRESQL, Engine.MARIADB, Engine.MYSQL).contains(engine);
  }

  /** Waits for a condition, which may throw while the database is away. */
  static void until(String what, Callable<Boolean> condition) {
    await(what)
        .atMost(PATIENCE)
        .pollInSameThread()
        .dontCatchUncaughtExceptions()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(100))
        .ignoreExceptionsInstanceOf(SQLException.class)
        .until(condition);
  }

  List<Copy> copies() {
    return List.copyOf(copies);
  }

  Map<String, StoredFile> files() {
    Map<String, byte[]> documents = store.documents();
    int stride = 1 + documents.size() / FILES_READ_IN_FULL;
    Map<String, StoredFile> files = new HashMap<>();
    documents.forEach(
        (path, pdf) ->
            files.put(
                "s3://" + S3Server.BUCKET + "/" + path,
                StoredFile.of(pdf, files.size() % stride == 0)));
    return files;
  }

  @Override
  public void close() throws IOException, SQLException {
    try (server;
        proxy;
        store;
        mail;
        table) {
      sandbox.close();
    }
  }
}
