package dev.pdfprinter.it.faults;

import dev.pdfprinter.it.harness.RunningProgram;
import dev.pdfprinter.testservers.S3Server.Refusal;
import dev.pdfprinter.testservers.Server;
import dev.pdfprinter.testservers.mail.Answer;
import dev.pdfprinter.testservers.mail.Rule;
import dev.pdfprinter.testservers.mail.Step;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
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

  private final World world;
  private final Fleet fleet;
  private final Map<RunningProgram, Fault> killed = new ConcurrentHashMap<>();

  Saboteur(World world, Fleet fleet) {
    this.world = world;
    this.fleet = fleet;
  }

  Map<RunningProgram, Fault> killed() {
    return killed;
  }

  void inflict(Fault fault, Random random) {
    Duration brief = Duration.ofMillis(300 + random.nextInt(1200));
    Duration pastTheLease = World.LEASE.plus(brief);
    switch (fault) {
      case KILL -> kill(busyWorker(random), fault);
      case KILL_AWAITING_MAIL_REPLY -> holdMail(Step.DOT, () -> kill(busyWorker(random), fault));
      case TERMINATE -> fleet.terminate(busyWorker(random));
      case FREEZE -> thawLate(freeze(random), brief);
      case FREEZE_BEFORE_MARK -> {
        List<RunningProgram> frozen = new ArrayList<>();
        holdMail(Step.DATA, () -> frozen.add(freeze(random)));
        thawLate(frozen.get(0), brief);
      }
      case DATABASE_LOCKED -> lockWorkersRows(pastTheLease);
      case DATABASE_RESTART -> takeAway(world.server, Server::stop, brief);
      case DATABASE_CRASH -> takeAway(world.server, Server::crash, brief);
      case DATABASE_CUT -> world.proxy.cutAll();
      case DATABASE_SILENT -> silenceDatabase(pastTheLease.plusSeconds(1), random.nextBoolean());
      case COMMIT_REPLY_LOST -> loseCommitReplies(2 + random.nextInt(4));
      case STORE_DOWN -> takeAway(world.store, Server::crash, brief);
      case STORE_THROTTLES -> throttleStore(brief);
      case STORE_SILENT -> silenceStore(pastTheLease);
      case MAIL_DOWN -> takeAway(world.mail, Server::crash, brief);
      case MAIL_4XX -> refuseMail(random);
      case MAIL_SILENT -> {
        answerMail(random.nextBoolean() ? Step.RCPT : Step.DOT, Answer.silence(), 2);
        pass(pastTheLease);
        world.mail.dropConnections();
      }
      case DROP_BEFORE_DOT -> answerMail(Step.TEXT, Answer.hangUp(), 1 + random.nextInt(3));
      case DROP_AFTER_DOT -> answerMail(Step.DOT, Answer.hangUp(), 1 + random.nextInt(3));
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

  private void kill(RunningProgram worker, Fault fault) {
    killed.put(worker, fault);
    fleet.kill(worker);
  }

  private RunningProgram freeze(Random random) {
    RunningProgram worker = busyWorker(random);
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

  /** Stalls every mail at a step, so that the action catches workers just there. */
  private void holdMail(Step step, Runnable action) {
    var held = new AtomicInteger();
    var released = new CompletableFuture<Boolean>();
    Rule rule =
        world.mail.on(step).when(to -> held.incrementAndGet() > 0 && released.join()).reply("");
    try {
      until("a mail is held", () -> held.get() > 0);
      pass(Duration.ofMillis(500));
      action.run();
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
      CountDownLatch dropped = world.proxy.dropReplyTo("COMMIT\\b");
      until("a commit's reply is lost", () -> dropped.getCount() == 0);
    }
  }

  private void throttleStore(Duration time) {
    var refused = new AtomicInteger();
    world.store.refuse(
        request -> {
          refused.incrementAndGet();
          return new Refusal(503, "SlowDown");
        });
    until("the store has refused a request", () -> refused.get() > 0);
    pass(time);
    world.store.refuse(request -> null);
  }

  /** The uploads that were held take effect after their connections are gone. */
  private void silenceStore(Duration time) {
    var released = new CompletableFuture<Refusal>();
    world.store.refuse(request -> released.join());
    pass(time);
    world.store.restart();
    released.complete(null);
  }

  private void refuseMail(Random random) {
    Step step = List.of(Step.MAIL, Step.RCPT, Step.DATA, Step.DOT).get(random.nextInt(4));
    String reply = PASSING_REFUSALS.get(random.nextInt(PASSING_REFUSALS.size()));
    Rule rule = world.mail.on(step).reply(reply);
    until("the mail server has refused a mail", () -> rule.hits() > 0);
    pass(Duration.ofMillis(300 + random.nextInt(700)));
    rule.remove();
  }

  private void answerMail(Step step, Answer answer, int times) {
    Rule rule = world.mail.on(step).times(times).answer(answer);
    until("mails have met " + answer + " at " + step, () -> rule.hits() == times);
    rule.remove();
  }
}
