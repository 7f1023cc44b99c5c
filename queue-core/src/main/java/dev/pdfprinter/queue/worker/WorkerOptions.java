package dev.pdfprinter.queue.worker;

import dev.pdfprinter.queue.lane.Lane;
import dev.pdfprinter.queue.notification.Receiver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How a {@link Worker} behaves. Every option has a default; set them before the worker is made. */
public final class WorkerOptions {
  /** Leaves room in {@code thread_name} for a thread's number. */
  private static final int LONGEST_NAME = 54;

  String name = "worker-" + ProcessHandle.current().pid();
  Duration lease = Duration.ofSeconds(20);
  RetrySchedule retries = new RetrySchedule(5, Duration.ofSeconds(10));
  Duration jobTimeout = Duration.ofMinutes(5);
  int maxThreads = 32;
  boolean elastic = true;
  Duration shutdownGrace = Duration.ofSeconds(30);
  boolean wake = true;
  final Map<String, Lane> lanes = new LinkedHashMap<>(Map.of(Lane.FIRST.name(), Lane.FIRST));
  final Map<Lane, JobHandler> handlers = new HashMap<>();
  BooleanSupplier mayClaim = () -> true;
  private final List<Supplier<Optional<String>>> notices = new ArrayList<>();
  @Nullable Receiver receiver;
  @Nullable Path localFolder;
  boolean drain;
  @Nullable Duration idleExit;
  @Nullable Duration maxLifetime;
  Consumer<TryReport> onTry = report -> {};

  /** What operators see, and the start of each {@code thread_name}. A long one keeps its end. */
  public WorkerOptions name(String name) {
    this.name = name.substring(Math.max(0, name.length() - LONGEST_NAME));
    return this;
  }

  /** How long a dead worker's jobs wait, unless a {@link #localFolder} shows its death. */
  public WorkerOptions lease(Duration lease) {
    this.lease = lease;
    return this;
  }

  /**
   * A folder that exists, where the workers of this machine each keep a file. When one is killed,
   * the others or its successor then record its last replies and take its jobs at once. The files
   * hold addresses for a moment, so keep the folder from other users.
   */
  public WorkerOptions localFolder(Path folder) {
    this.localFolder = folder;
    return this;
  }

  /** Each delay is about three times the one before it. */
  public WorkerOptions retries(int maxAttempts, Duration firstDelay) {
    this.retries = new RetrySchedule(positive(maxAttempts), firstDelay);
    return this;
  }

  public WorkerOptions jobTimeout(Duration jobTimeout) {
    this.jobTimeout = jobTimeout;
    return this;
  }

  /** Runs this many jobs at once whenever that many are due. */
  public WorkerOptions threads(int threads) {
    this.maxThreads = positive(threads);
    this.elastic = false;
    return this;
  }

  /** Adds threads, up to this many, while jobs are due and the processors have room. */
  public WorkerOptions threadsUpTo(int maxThreads) {
    this.maxThreads = positive(maxThreads);
    this.elastic = true;
    return this;
  }

  /**
   * How long running jobs may take to end after a stop. The rest are handed back, but for those
   * whose mark waits for its reply.
   */
  public WorkerOptions shutdownGrace(Duration shutdownGrace) {
    this.shutdownGrace = shutdownGrace;
    return this;
  }

  /** Whether to ask the database for signals. Without them the worker looks twice a second. */
  public WorkerOptions wake(boolean wake) {
    this.wake = wake;
    return this;
  }

  /** Has the worker take jobs from this lane too. It replaces a lane of the same name. */
  public WorkerOptions lane(Lane lane) {
    lanes.put(lane.name(), lane);
    return this;
  }

  /** As {@link #lane(Lane)}, with a handler for this lane's jobs in place of the worker's. */
  public WorkerOptions lane(Lane lane, JobHandler handler) {
    handlers.put(lane, handler);
    return lane(lane);
  }

  /** Claims nothing while this is false, as when the handler's memory is all in use. */
  public WorkerOptions claimWhile(BooleanSupplier hasRoom) {
    this.mayClaim = hasRoom;
    return this;
  }

  /** Something unusual about this worker that operators should see beside its name. */
  public WorkerOptions notice(String notice) {
    return notice(() -> Optional.of(notice));
  }

  /** Adds a notice that may come and go. Each heartbeat asks for it, so it must answer at once. */
  public WorkerOptions notice(Supplier<Optional<String>> current) {
    notices.add(current);
    return this;
  }

  @Nullable String currentNotice() {
    String all =
        notices.stream()
            .flatMap(current -> current.get().stream())
            .collect(Collectors.joining(" "));
    return all.isEmpty() ? null : all;
  }

  /** Has the receiver told of each job that finishes, fails or bounces, and each completed run. */
  public WorkerOptions notifying(Receiver told) {
    this.receiver = told;
    return this;
  }

  /** Ends the run when only paused jobs and those scheduled for later remain. */
  public WorkerOptions drain() {
    this.drain = true;
    return this;
  }

  /** Ends the run after this long without a job, unless some job still needs a worker. */
  public WorkerOptions idleExit(Duration idleExit) {
    this.idleExit = idleExit;
    return this;
  }

  public WorkerOptions maxLifetime(Duration maxLifetime) {
    this.maxLifetime = maxLifetime;
    return this;
  }

  /** Adds a listener. It is called as each try ends, before the outcome is committed. */
  public WorkerOptions onTry(Consumer<TryReport> listener) {
    this.onTry = onTry.andThen(listener);
    return this;
  }

  private static int positive(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("The count must be at least 1, and is " + count + ".");
    }
    return count;
  }
}
