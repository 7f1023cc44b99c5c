package dev.pdfprinter.queue.worker;

import dev.pdfprinter.queue.QueueException;
import dev.pdfprinter.queue.claim.Claimer;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.lane.Lane;
import dev.pdfprinter.queue.lane.Lanes;
import dev.pdfprinter.queue.lease.Heartbeat;
import dev.pdfprinter.queue.lease.Lease;
import dev.pdfprinter.queue.lease.WorkerStats;
import dev.pdfprinter.queue.notification.NotificationSender;
import dev.pdfprinter.queue.notification.Subscription;
import dev.pdfprinter.queue.outage.AttemptRefunds;
import dev.pdfprinter.queue.outage.OutageProber;
import dev.pdfprinter.queue.outage.OutagePublisher;
import dev.pdfprinter.queue.outage.Outages;
import dev.pdfprinter.queue.progress.ProgressWriter;
import dev.pdfprinter.queue.progress.ReplyLog;
import dev.pdfprinter.queue.timing.Loop;
import dev.pdfprinter.queue.timing.Moment;
import dev.pdfprinter.queue.wake.Wake;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The parts of one run of a {@link Worker}: how they are wired, started and ended. */
final class WorkerRuntime {
  private static final Logger LOG = LoggerFactory.getLogger(WorkerRuntime.class);
  private static final Duration LAST_WRITES = Duration.ofSeconds(5);
  private static final Duration WITHOUT_LEASE = Duration.ofMillis(50);

  private final Database database;
  private final WorkerOptions options;
  private final Lease lease;
  private final Loop claiming = new Loop("claim loop", this::dispatch);
  private final Loop refunding = new Loop("refund of attempts", this::refund);
  private final List<Loop> background = new ArrayList<>(List.of(refunding));
  private final Optional<LocalState> local;
  private final ProgressWriter writer;
  private final AttemptRefunds refunds;
  private final JobPool pool;
  private final Heartbeat heartbeat;
  private final Loop beating;
  private final AtomicBoolean signalled = new AtomicBoolean();
  private final Dispatcher dispatcher;
  private final Optional<NotificationSender> notifications;
  private volatile boolean subscriptionSeenTo;

  WorkerRuntime(Database database, WorkerOptions options, JobHandler handler, Lease lease) {
    this.database = database;
    this.options = options;
    this.lease = lease;
    var lanes = new Lanes(database, lease.workerId(), options.lanes.values());
    var outages = new Outages(claiming::nudge);
    local =
        Optional.ofNullable(options.localFolder)
            .flatMap(it -> LocalState.open(it, lease.workerId()));
    writer =
        new ProgressWriter(
            database, local.map(LocalState::replies), this::runningJobs, claiming::nudge);
    refunds = new AttemptRefunds(database, lease.workerName(), refunding::nudge);
    var shares = new ThreadShares(lanes.all(), options.maxThreads);
    var runner = new JobRunner(handler, database, writer, lanes, lease, outages, shares);
    var recorder =
        new OutcomeRecorder(writer, lanes, outages, refunds, options.retries, options.onTry);
    pool =
        new JobPool(
            options.name,
            options.elastic ? PoolSizer.initialLimit(options.maxThreads) : options.maxThreads,
            // With a limited lane nothing is claimed ahead: a rate's grant must be used at once.
            lanes.all().stream().noneMatch(Lane::isLimited),
            claim -> new Attempt(claim, runner, recorder),
            claiming::nudge);
    heartbeat = new Heartbeat(database, lease, lanes.all(), this::stats);
    beating = new Loop("heartbeat", heartbeat::runOnce);
    dispatcher =
        new Dispatcher(
            new Claimer(database, lease, lanes),
            options.wake ? Wake.listen(database, this::onSignal) : Wake.none(),
            pool,
            lanes,
            outages,
            shares,
            writer,
            handler,
            () -> !runner.hasWaiters() && options.mayClaim.getAsBoolean());
    repeat("lease reaper", new CrashRecovery(database, lease, options, claiming::nudge)::runOnce);
    local.ifPresent(state -> repeat("reply log", () -> trim(state.replies())));
    repeat("outage probe", new OutageProber(outages, handler::probe)::runOnce);
    repeat("outage report", new OutagePublisher(database, lease, outages)::runOnce);
    repeat(
        "activity log",
        new ActivityLog(database, lease.workerName(), pool, beating::nudge)::runOnce);
    notifications =
        Optional.ofNullable(options.receiver).map(it -> new NotificationSender(database, it));
    notifications.ifPresent(
        sender ->
            repeat(
                "sender of notifications",
                () -> subscriptionSeenTo ? sender.runOnce() : WITHOUT_LEASE));
    repeat("subscription", this::seeToSubscription);
  }

  private Duration seeToSubscription() {
    var subscription = new Subscription(database);
    notifications.ifPresentOrElse(sender -> subscription.renew(), subscription::endIfLapsed);
    subscriptionSeenTo = true;
    claiming.nudge();
    return Duration.ofHours(1);
  }

  boolean hasNotificationsToSend() {
    return notifications
        .filter(sender -> !subscriptionSeenTo || !sender.hasDoneWhatItCan())
        .isPresent();
  }

  JobPool pool() {
    return pool;
  }

  /** Has a step repeated on a thread of its own, from the start to the end. */
  void repeat(String name, Supplier<Duration> step) {
    background.add(new Loop(name, step));
  }

  void start() {
    beating.start();
    claiming.start();
    background.forEach(Loop::start);
  }

  private void onSignal() {
    signalled.set(true);
    claiming.nudge();
  }

  /** After an outage the lease is renewed first, or what is claimed could be reaped at once. */
  private Duration dispatch() {
    // No job may end before the queue knows that somebody wants to hear of it.
    boolean ready = lease.isFresh() && (subscriptionSeenTo || notifications.isEmpty());
    return ready ? dispatcher.runOnce(signalled.getAndSet(false)) : WITHOUT_LEASE;
  }

  private static Duration trim(ReplyLog replies) {
    replies.trim();
    return Duration.ofSeconds(1);
  }

  private int runningJobs() {
    return pool.running().size();
  }

  private Duration refund() {
    return refunds.runOnce();
  }

  private WorkerStats stats() {
    return new WorkerStats(
        pool.threads(), options.maxThreads, pool.meanJobMillis(), options.currentNotice());
  }

  /** The heartbeat goes on to the last, so that no running job loses its lease to a shutdown. */
  void end(Exit why) {
    Moment graceOver = Moment.in(options.shutdownGrace);
    claiming.stop();
    background.forEach(Loop::stop);
    pool.close();
    claiming.close();
    dispatcher.close();

    waitUntil(this::runningJobsHaveEnded, graceOver);
    pool.running().forEach(Attempt::abandonUnlessMarked);
    if (!runningJobsHaveEnded()) {
      LOG.info("Waiting for the replies to what has been sent.");
      waitUntil(this::runningJobsHaveEnded, Moment.in(Attempt.PATIENCE_FOR_A_REPLY));
      pool.running().forEach(Attempt::abandon);
    }

    Moment lastWrites = Moment.in(LAST_WRITES);
    if (!waitUntil(
        () -> writer.backlog() == 0, lastWrites.isBefore(graceOver) ? graceOver : lastWrites)) {
      LOG.warn("Some outcomes could not be written. Their jobs return when the lease runs out.");
    }
    writer.close();
    background.forEach(Loop::close);
    beating.close();
    boolean allWritten = resign(why) && writer.backlog() == 0;
    local.ifPresent(state -> state.close(allWritten));
  }

  private boolean runningJobsHaveEnded() {
    List<Attempt> running = pool.running();
    running.forEach(attempt -> attempt.timeOutAfter(options.jobTimeout));
    return running.stream().noneMatch(Attempt::isUnderWay);
  }

  private boolean resign(Exit why) {
    try (heartbeat) {
      refunds.runOnce();
      heartbeat.resign(why.sentence());
      Wake.signal(database); // For what was handed back.
      return true;
    } catch (QueueException failure) {
      LOG.warn("The worker could not sign off. {}", failure.getMessage());
      return false;
    }
  }

  private static boolean waitUntil(BooleanSupplier condition, Moment limit) {
    while (!condition.getAsBoolean()) {
      if (limit.hasCome()) {
        return false;
      }
      LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
    }
    return true;
  }
}
