package dev.pdfprinter.it.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pdfprinter.app.terminal.Json;
import dev.pdfprinter.it.faults.Evidence.Copy;
import dev.pdfprinter.it.faults.Evidence.Route;
import dev.pdfprinter.it.faults.Evidence.StoredFile;
import dev.pdfprinter.it.faults.Evidence.Webhook;
import dev.pdfprinter.it.harness.Checkout;
import dev.pdfprinter.it.harness.Sandbox;
import dev.pdfprinter.testservers.DatabaseLogin;
import dev.pdfprinter.testservers.DatabaseServer;
import dev.pdfprinter.testservers.Engine;
import dev.pdfprinter.testservers.FaultProxy;
import dev.pdfprinter.testservers.WebhookReceiver;
import dev.pdfprinter.testservers.mail.ReceivedMail;
import dev.pdfprinter.testservers.mail.SmtpServer;
import dev.pdfprinter.testservers.mail.Step;
import dev.pdfprinter.testservers.signing.TestAuthority;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;

/** The servers around the workers, and what they have seen. */
final class World implements AutoCloseable {
  static final Duration LEASE = Duration.ofSeconds(2);
  private static final Duration PATIENCE = Duration.ofMinutes(5);
  private static final int FILES_READ_IN_FULL = 500;

  final Setup setup;
  final DatabaseServer server;
  final Table table;
  final Sandbox sandbox = new Sandbox();
  final Store store;
  final SmtpServer mail = SmtpServer.started();
  final SmtpServer shopMail = SmtpServer.started();
  final WebhookReceiver receiver = WebhookReceiver.started();

  /** Between the workers and the database; null unless the run started its server. */
  final FaultProxy proxy;

  private final DatabaseLogin database;
  private final Queue<Copy> copies = new ConcurrentLinkedQueue<>();
  private final Set<String> mailed = ConcurrentHashMap.newKeySet();

  World(Setup setup) throws IOException {
    this.setup = setup;
    server = setup.engine().startPrivate();
    database = server.newDatabase();
    table = new Table(database);
    proxy = setup.hasOwnServer() ? FaultProxy.to(server.port()) : null;
    store = setup.s3() ? Store.Bucket.usedBy(sandbox) : Store.Share.usedBy(sandbox);
    mail.announce("8BITMIME", "SMTPUTF8", "PIPELINING"); // The other server lacks the last.
    mail.recordWith(received -> record(received, Route.DEFAULT_ACCOUNT));
    shopMail.recordWith(received -> record(received, Route.SHOP_ACCOUNT));
    mail.on(Step.RCPT)
        .when(addresses -> addresses.get(0).endsWith(Order.UNKNOWN_USER))
        .reply("550 5.1.1 No such user");
    sandbox
        .use(proxy == null ? database : database.through(proxy))
        .set("mail.url", mail.url())
        .set("mail.from", "billing@example.com")
        .set("mail.accounts.shop.url", shopMail.url())
        .set("mail.accounts.shop.from", "shop@example.com")
        .set("signing.keystore", TestAuthority.keystore(sandbox.folder().resolve("company.p12")))
        .set("signing.password", TestAuthority.PASSWORD)
        .set("queue.lease", LEASE.toSeconds() + "s")
        .set("queue.retry-delay", "200ms")
        // Faults come so thick that one job can meet several bursts of refusals.
        .set("queue.max-attempts", 10);
    if (proxy != null && setup.engine() == Engine.POSTGRESQL) {
      // Without the option that has the driver send each statement's text again.
      sandbox.set("db.url", database.through(proxy).url().replaceFirst("\\?.*", ""));
    }
    if (setup.webhooks()) {
      sandbox.set("webhook.url", receiver.url()).set("webhook.secret", WebhookReceiver.SECRET);
    }
    writeTypes();
  }

  private void writeTypes() throws IOException {
    sandbox.write("types/shop/type.yaml", "extends: layout\nsettings:\n  mail-account: shop\n");
    sandbox.write("types/signed/type.yaml", "extends: layout\nsettings:\n  sign: true\n");
    for (String example : List.of("certificate", "monthly-run")) {
      Path link = sandbox.folder().resolve("types").resolve(example);
      Files.createSymbolicLink(link, Checkout.ROOT.resolve("examples").resolve(example));
    }
  }

  /** Waits for a condition, which may throw while the database is away. */
  static void until(String what, Callable<Boolean> condition) {
    until(what, Duration.ofMillis(100), condition);
  }

  static void until(String what, Duration interval, Callable<Boolean> condition) {
    await(what)
        .atMost(PATIENCE)
        .pollInSameThread()
        .dontCatchUncaughtExceptions()
        .pollDelay(Duration.ZERO)
        .pollInterval(interval)
        .ignoreExceptionsInstanceOf(SQLException.class)
        .until(condition);
  }

  DatabaseServer.Backup backUp() {
    return server.backUp(database);
  }

  CountDownLatch dropReplyToCommit() {
    return setup.engine() == Engine.POSTGRESQL
        ? proxy.dropReplyWith("COMMIT\\x00")
        : proxy.dropReplyTo("COMMIT\\b");
  }

  private void record(ReceivedMail received, Route route) {
    String sha256 = PdfReader.digest(pdfIn(received));
    for (String address : received.recipients()) {
      copies.add(new Copy(address, route, sha256));
      mailed.add(Order.keyIn(address));
    }
  }

  /** Jakarta Mail would take a large part of a run's processor time for this. */
  private static byte[] pdfIn(ReceivedMail received) {
    String text = new String(received.bytes(), ISO_8859_1);
    int start = text.indexOf("\r\n\r\n", text.indexOf("Content-Type: application/pdf"));
    return Base64.getMimeDecoder().decode(text.substring(start, text.indexOf("\r\n--", start)));
  }

  /** What the mail servers' logs say of a job. */
  boolean hasMailed(String key) {
    return mailed.contains(key);
  }

  List<Copy> copies() {
    return List.copyOf(copies);
  }

  /** Reads the pages of these jobs' files, and of a sample of the others. */
  Map<String, StoredFile> files(Set<String> toRead) throws IOException {
    List<String> urls = store.documents();
    int stride = 1 + urls.size() / FILES_READ_IN_FULL;
    Map<String, StoredFile> files = new HashMap<>();
    for (String url : urls) {
      boolean readPages = files.size() % stride == 0 || toRead.contains(Order.keyIn(url));
      files.put(url, PdfReader.read(store.read(url), readPages));
    }
    return files;
  }

  /** As a receiver should, it ignores a message whose id it has had. */
  Optional<List<Webhook>> webhooks() throws IOException {
    Set<String> ids = new HashSet<>();
    List<Webhook> webhooks = new ArrayList<>();
    for (WebhookReceiver.Message message : receiver.accepted()) {
      if (ids.add(message.id())) {
        webhooks.add(webhook(Json.MAPPER.readTree(message.json())));
      }
    }
    return setup.webhooks() ? Optional.of(webhooks) : Optional.empty();
  }

  private static Webhook webhook(JsonNode message) {
    String type = message.get("type").asText();
    JsonNode data = message.get("data");
    JsonNode key = data.get(data.get("parent_id").isNull() ? "dedupe_key" : "reference");
    JsonNode detail =
        switch (type) {
          case Webhook.FINISHED -> data.get("document_sha256");
          case Webhook.COMPLETED -> data.at("/children/total");
          default -> data.get("error_code");
        };
    return new Webhook(key.asText(""), type, detail.asText(""));
  }

  @Override
  public void close() throws IOException, SQLException {
    try (server;
        proxy;
        store;
        mail;
        shopMail;
        receiver;
        table) {
      sandbox.close();
    }
  }
}
