package dev.pdfprinter.it.faults;

import dev.pdfprinter.it.faults.Evidence.Excuses;
import dev.pdfprinter.it.harness.RunningProgram;
import dev.pdfprinter.testservers.DatabaseServer.Backup;
import dev.pdfprinter.testservers.S3Server;
import dev.pdfprinter.testservers.S3Server.Refusal;
import dev.pdfprinter.testservers.Server;
import dev.pdfprinter.testservers.mail.Answer;
import dev.pdfprinter.testservers.mail.Rule;
import dev.pdfprinter.testservers.mail.SmtpServer;
import dev.pdfprinter.testservers.mail.Step;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * Brings a fault about, and mends it. A fault that needs a victim waits for one, so none passes
 * without effect.
 */
final class Saboteur {
  private static final List<String> PASSING_REFUSALS =
      List.of("451 4.3.0 Try again later", "421 4.7.0 Too many mails", "452 4.3.1 Disk full");
  private static final List<Map.Entry<Step, String>> REFUSALS_OF_ALL =
      List.of(
          Map.entry(Step.MAIL, "553 5.7.1 Sender address not verified"),
          Map.entry(Step.RCPT, "554 5.7.1 Relay access denied"),
          Map.entry(Step.DATA, "554 5.0.0 Transaction failed"),
          Map.entry(Step.DOT, "554 Message rejected: Email address is not verified"),
          Map.entry(Step.DOT, "451 4.3.0 Error: queue file write error"));
  private static final int PARTS_OF_A_LONG_SPLIT = 300;

  private final World world;
  private final Fleet fleet;
  private final Producers producers;
  private final Operator operator;
  private final Excuses excuses = Excuses.none();
  private final AtomicInteger splitsKilled = new AtomicInteger();

  Saboteur(World world, Fleet fleet, Producers producers, Operator operator) {
    this.world = world;
    this.fleet = fleet;
    this.producers = producers;
    this.operator = operator;
  }

  Excuses excuses() {
    return excuses;
  }

  /** How many kills met a worker that had made children and still held their parent. */
  int splitsKilled() {
    return splitsKilled.get();
  }

  void inflict(Fault fault, Random random) throws IOException {
    Duration brief = Duration.ofMillis(300 + random.nextInt(1200));
    Duration pastTheLease = World.LEASE.plus(brief);
    SmtpServer mail = random.nextInt(4) == 0 ? world.shopMail : world.mail;
    switch (fault) {
      case KILL -> fleet.kill(busyWorker(random));
      case KILL_AWAITING_MAIL_REPLY -> holdMail(Step.DOT, fleet::kill);
      case KILL_WHILE_SPLITTING -> killWhileSplitting(random);
      case TERMINATE -> fleet.terminate(busyWorker(random));
      case FREEZE -> thawLate(freeze(busyWorker(random)), brief);
      case FREEZE_BEFORE_MARK -> {
        List<RunningProgram> frozen = new ArrayList<>();
        holdMail(Step.DATA, worker -> frozen.add(freeze(worker)));
        thawLate(frozen.get(0), brief);
      }
      case DATABASE_LOCKED -> lockWorkersRows(pastTheLease);
      case DATABASE_RESTART -> takeAway(world.server, Server::stop, brief);
      case DATABASE_CRASH -> takeAway(world.server, Server::crash, brief);
      case DATABASE_CUT -> world.proxy.cutAll();
      case DATABASE_SILENT -> silenceDatabase(pastTheLease.plusSeconds(1), random.nextBoolean());
      case COMMIT_REPLY_LOST -> loseCommitReplies(2 + random.nextInt(4));
      case BACKUP_RESTORED -> producers.pauseFor(() -> operator.pauseFor(this::restoreBackup));
      case STORE_DOWN -> takeAway(bucket(), Server::crash, brief);
      case STORE_THROTTLES -> throttleStore(brief);
      case STORE_SILENT -> silenceStore(pastTheLease);
      case SHARE_VANISHES -> unmountShare(pastTheLease);
      case FILE_ALTERED -> alterWaitingFile();
      case MAIL_DOWN -> takeAway(mail, Server::crash, brief);
      case MAIL_4XX -> refuseMail(mail, random);
      case RELAY_REFUSES_ALL -> refuseAllMail(mail, random);
      case MAIL_SILENT -> {
        answerMail(mail, random.nextBoolean() ? Step.RCPT : Step.DOT, Answer.silence(), 2);
        pass(pastTheLease);
        mail.dropConnections();
      }
      case DROP_BEFORE_DOT -> answerMail(mail, Step.TEXT, Answer.hangUp(), 1 + random.nextInt(3));
      case DROP_AFTER_DOT -> answerMail(mail, Step.DOT, Answer.hangUp(), 1 + random.nextInt(3));
      case WEBHOOKS_REFUSED -> refuseWebhooks(brief);
    }
  }

  /** Gives up at once if a worker has died. */
  void until(String what, Callable<Boolean> condition) {
    World.until(
        what,
        () -> {
          fleet.supervise();
          return condition.call();
        });
  }

  private void pass(Duration time) {
    long end = System.nanoTime() + time.toNanos();
    until("the fault has lasted " + time, () -> System.nanoTime() - end >= 0);
  }

  private RunningProgram busyWorker(Random random) {
    List<RunningProgram> busy = new ArrayList<>();
    until("a worker has a job", () -> busy.addAll(fleet.among(world.table.busyThreads())));
    return busy.get(random.nextInt(busy.size()));
  }

  /** A split takes a fraction of a second. If the kill comes too late, it meets other work. */
  private void killWhileSplitting(Random random) {
    String sql =
        """
        SELECT p.thread_name, p.status FROM job_queue p JOIN job_split s ON s.parent_id = p.id
         WHERE p.dedupe_key = '%s' AND s.done > 0
        """
            .formatted(producers.submitRun(PARTS_OF_A_LONG_SPLIT).key());
    List<List<String>> parent = new ArrayList<>();
    World.until("the split has begun", Duration.ofMillis(10), () -> parent.addAll(query(sql)));
    List<RunningProgram> splitting = fleet.among(List.of(parent.get(0).get(0)));
    if (splitting.isEmpty() || parent.get(0).get(1).equals("FINISHED")) {
      fleet.kill(busyWorker(random));
    } else {
      fleet.kill(splitting.get(0));
      splitsKilled.incrementAndGet();
    }
  }

  private List<List<String>> query(String sql) throws SQLException {
    return world.table.query(sql);
  }

  private static RunningProgram freeze(RunningProgram worker) {
    worker.freeze();
    return worker;
  }

  /** Others are to take its jobs first. They cannot if it froze with their rows locked. */
  private void thawLate(RunningProgram worker, Duration more) {
    pass(World.LEASE);
    long giveUp = System.nanoTime() + World.LEASE.multipliedBy(3).toNanos();
    until(
        "the frozen worker has lost its jobs",
        () ->
            System.nanoTime() - giveUp >= 0
                || !fleet.among(world.table.busyThreads()).contains(worker));
    pass(more);
    worker.thaw();
  }

  /** Stalls every mail at a step, and gives the action a worker that is caught just there. */
  private void holdMail(Step step, Consumer<RunningProgram> action) {
    Queue<String> held = new ConcurrentLinkedQueue<>();
    var released = new CompletableFuture<Boolean>();
    Rule rule =
        world
            .mail
            .on(step)
            .when(to -> held.add(Order.keyIn(to.get(0))) && released.join())
            .reply("");
    try {
      until("a mail is held", () -> !held.isEmpty());
      pass(Duration.ofMillis(500));
      List<RunningProgram> caught = new ArrayList<>();
      until("its worker is known", () -> caught.addAll(fleet.among(world.table.threadsOf(held))));
      action.accept(caught.get(0));
    } finally {
      rule.remove();
      released.complete(false);
    }
  }

  private void takeAway(Server server, Consumer<Server> how, Duration time) {
    how.accept(server);
    pass(time);
    server.start();
  }

  /** No heartbeat gets through. On SQLite, no write at all does. */
  private void lockWorkersRows(Duration time) {
    until(
        "the workers' rows have been locked",
        () -> {
          try (Connection connection = world.table.connect();
              Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.executeUpdate("UPDATE job_worker SET threads = threads");
            pass(time);
            connection.rollback();
            return true;
          }
        });
  }

  /** What was held back arrives late, or never. */
  private void silenceDatabase(Duration time, boolean thenCut) {
    world.proxy.goSilent();
    pass(time);
    if (thenCut) {
      world.proxy.cutAll();
    }
    world.proxy.resume();
  }

  private void loseCommitReplies(int count) {
    for (int lost = 0; lost < count; lost++) {
      CountDownLatch dropped = world.dropReplyToCommit();
      until("a commit's reply is lost", () -> dropped.getCount() == 0);
    }
  }

  /**
   * The workers run throughout. The producers have paused, since a restore loses what they insert
   * after the backup, and the queue cannot promise otherwise.
   */
  private void restoreBackup() {
    producers.submitBacklog();
    Backup backup = world.backUp();
    long oldEnough = System.nanoTime() + Duration.ofSeconds(3).toNanos();
    int mailed = world.mail.count();
    until(
        "mail has gone out since the backup",
        () -> world.mail.count() > mailed + 20 || world.table.backlog() == 0);
    operator.print();
    pass(Duration.ofNanos(oldEnough - System.nanoTime()));
    backup.restore();
    until("all is done that is not held", () -> world.table.backlog() == 0);
    excuses.forgotten().addAll(operator.goOnAfterRestore());
  }

  private S3Server bucket() {
    return ((Store.Bucket) world.store).server();
  }

  private void unmountShare(Duration time) throws IOException {
    var share = (Store.Share) world.store;
    share.unmount();
    pass(time);
    share.mount();
  }

  /** Puts one mail off, and changes its stored file until the job's next try has ended. */
  private void alterWaitingFile() throws IOException {
    var victim = new CompletableFuture<String>();
    Rule rule =
        world
            .mail
            .on(Step.RCPT)
            .when(
                to -> {
                  String key = Order.keyIn(to.get(0));
                  if (producers.isNote(key) && !world.hasMailed(key)) {
                    victim.complete(key);
                  }
                  return key.equals(victim.getNow(null));
                })
            .reply("450 4.2.1 This mailbox is busy");
    until("a mail is put off", victim::isDone);
    String job = "job_queue WHERE dedupe_key = '" + victim.join() + "'";
    List<List<String>> urls = new ArrayList<>();
    String stored = "SELECT document_url FROM " + job + " AND document_url IS NOT NULL";
    until("its file is on record", () -> urls.addAll(query(stored)));
    String url = urls.get(0).get(0);
    byte[] right = world.store.read(url);
    excuses.altered().add(victim.join());
    world.store.replace(url, Arrays.copyOf(right, right.length + 1));
    rule.remove();
    until(
        "the job has ended",
        () -> world.table.count(job + " AND status IN ('ERROR', 'FINISHED')") > 0);
    world.store.replace(url, right);
  }

  private void throttleStore(Duration time) {
    var refused = new AtomicInteger();
    bucket()
        .refuse(
            request -> {
              refused.incrementAndGet();
              return new Refusal(503, "SlowDown");
            });
    until("the store has refused a request", () -> refused.get() > 0);
    pass(time);
    bucket().refuse(request -> null);
  }

  /** The uploads that were held take effect after their connections are gone. */
  private void silenceStore(Duration time) {
    var released = new CompletableFuture<Refusal>();
    bucket().refuse(request -> released.join());
    pass(time);
    bucket().restart();
    released.complete(null);
  }

  private void refuseMail(SmtpServer mail, Random random) {
    Step step = List.of(Step.MAIL, Step.RCPT, Step.DATA, Step.DOT).get(random.nextInt(4));
    String reply = PASSING_REFUSALS.get(random.nextInt(PASSING_REFUSALS.size()));
    Rule rule = mail.on(step).reply(reply);
    until("the mail server has refused a mail", () -> rule.hits() > 0);
    pass(Duration.ofMillis(300 + random.nextInt(700)));
    rule.remove();
  }

  private void answerMail(SmtpServer mail, Step step, Answer answer, int times) {
    Rule rule = mail.on(step).times(times).answer(answer);
    until("mails have met " + answer + " at " + step, () -> rule.hits() == times);
    rule.remove();
  }

  /** Lasts long enough for a worker that sees no outage to fail many jobs. */
  private void refuseAllMail(SmtpServer mail, Random random) {
    Map.Entry<Step, String> refusal = REFUSALS_OF_ALL.get(random.nextInt(REFUSALS_OF_ALL.size()));
    Set<String> refused = ConcurrentHashMap.newKeySet();
    if (refusal.getValue().startsWith("5")) {
      excuses.refused().add(refused);
    }
    Rule rule =
        mail.on(refusal.getKey())
            .when(
                addresses -> {
                  refused.add(Order.keyIn(addresses.get(0)));
                  return true;
                })
            .reply(refusal.getValue());
    until("the relay has refused three mails", () -> rule.hits() >= 3);
    pass(Duration.ofMillis(1000 + random.nextInt(1000)));
    rule.remove();
  }

  private void refuseWebhooks(Duration time) {
    int before = world.receiver.refused().size();
    world.receiver.answerWith(503);
    until("a webhook is refused", () -> world.receiver.refused().size() > before);
    pass(time);
    world.receiver.answerWith(204);
  }
}
