package dev.pdfprinter.queue.progress;

import dev.pdfprinter.queue.Checkpoint;
import dev.pdfprinter.queue.Effect;
import dev.pdfprinter.queue.EffectState;
import dev.pdfprinter.queue.ErrorCode;
import dev.pdfprinter.queue.FailureCode;
import dev.pdfprinter.queue.JobStatus;
import dev.pdfprinter.queue.claim.ClaimToken;
import dev.pdfprinter.queue.history.Event;
import dev.pdfprinter.queue.submit.NewJob;
import dev.pdfprinter.queue.timing.Moment;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * What is still unwritten of one job. A later update is absorbed into an earlier one, so a status
 * that was overtaken never reaches the table.
 */
public final class JobUpdate {
  /** A stage is visible within 100 ms, and most are over before they would be written. */
  private static final Duration UNHURRIED = Duration.ofMillis(75);

  /** Long enough for marks and outcomes to share a commit. */
  static final Duration PROMPT = Duration.ofMillis(4);

  /** A job to insert in the lane with this number. */
  record Insert(NewJob job, int lane) {}

  final ClaimToken token;
  String thread;
  @Nullable JobStatus stage;
  int lane;
  boolean dropsCheckpoint;
  @Nullable Checkpoint checkpoint;
  @Nullable String checkpointKey;
  boolean runsAlone;
  boolean withdrawsFromPaper;

  /** The status in which the worker lets go of the job, or null while it holds on. */
  @Nullable JobStatus next;

  @Nullable String errorCode;
  @Nullable String errorMessage;
  @Nullable Duration delay;

  Moment due = Moment.in(UNHURRIED);
  final Map<String, Effect> effects = new LinkedHashMap<>();
  final List<Event> events = new ArrayList<>();
  final List<Insert> inserts = new ArrayList<>();
  final List<CompletableFuture<Boolean>> waiters = new ArrayList<>();

  /** Begins an empty update. Nobody touches it once it is submitted. */
  public JobUpdate(ClaimToken token, String thread) {
    this.token = token;
    this.thread = thread;
  }

  /** The stage that the job is in or ended in, and the number of its lane. */
  public JobUpdate in(JobStatus currentStage, int currentLane) {
    stage = currentStage;
    lane = currentLane;
    return this;
  }

  public JobUpdate checkpoint(String key, Checkpoint stored) {
    checkpointKey = key;
    checkpoint = stored;
    return this;
  }

  public JobUpdate dropCheckpoint() {
    dropsCheckpoint = true;
    return this;
  }

  /** New states. {@code SENDING} is the mark, which a pause or an earlier sending refuses. */
  public JobUpdate effects(List<Effect> states) {
    states.forEach(effect -> effects.put(effect.key(), effect));
    return this;
  }

  /** The document no longer waits for a print run. */
  public JobUpdate withdrawFromPaper() {
    withdrawsFromPaper = true;
    return this;
  }

  public JobUpdate runsAlone() {
    runsAlone = true;
    return this;
  }

  public JobUpdate record(Event event) {
    events.add(event);
    return this;
  }

  /** Only for an update that lets go of the job, since a repeated commit then finds no token. */
  public JobUpdate insert(NewJob job, int inLane) {
    inserts.add(new Insert(job, inLane));
    return this;
  }

  public JobUpdate finish() {
    return release(JobStatus.FINISHED);
  }

  public JobUpdate fail(FailureCode code, String message) {
    errorCode = code.name();
    errorMessage = message;
    return release(JobStatus.ERROR);
  }

  /** Has used an attempt, and is due again after the delay. */
  public JobUpdate retry(FailureCode code, String message, Duration after) {
    errorCode = code.name();
    errorMessage = message;
    delay = after;
    return release(JobStatus.NEW);
  }

  /** Uses no attempt, and is due again after the delay. */
  public JobUpdate postpone(Duration by) {
    delay = by;
    return handBack();
  }

  /** Uses no attempt, and keeps its place in the queue. */
  public JobUpdate handBack() {
    return release(JobStatus.NEW);
  }

  private JobUpdate release(JobStatus status) {
    next = status;
    return promptly();
  }

  public JobUpdate promptly() {
    due = Moment.in(PROMPT);
    return this;
  }

  JobUpdate absorb(JobUpdate later) {
    effects.putAll(later.effects); // A reply may come even after the end.
    waiters.addAll(later.waiters);
    due = later.due.isBefore(due) ? later.due : due;
    if (next != null) {
      return this;
    }
    thread = later.thread;
    if (later.stage != null) {
      in(later.stage, later.lane);
    }
    if (later.checkpoint != null) {
      checkpoint = later.checkpoint;
      checkpointKey = later.checkpointKey;
    }
    dropsCheckpoint |= later.dropsCheckpoint;
    runsAlone |= later.runsAlone;
    withdrawsFromPaper |= later.withdrawsFromPaper;
    events.addAll(later.events);
    inserts.addAll(later.inserts);
    next = later.next;
    errorCode = later.errorCode;
    errorMessage = later.errorMessage;
    delay = later.delay;
    return this;
  }

  boolean marks() {
    return !effects.isEmpty() && effects.values().stream().anyMatch(EffectRows::isMark);
  }

  boolean leavesWork() {
    return next == JobStatus.NEW || !inserts.isEmpty();
  }

  /**
   * The database refused a value, as one with a narrow character set does. Descriptions are reduced
   * to ASCII. A checkpoint, an address or a follow-up job cannot be, so its job fails.
   */
  void reduceToStorable(String refusal) {
    boolean oddAddress =
        effects
            .values()
            .removeIf(
                to -> to.state() != EffectState.SENT && !ascii(to.address()).equals(to.address()));
    if (checkpoint != null || oddAddress || !inserts.isEmpty()) {
      checkpoint = null;
      inserts.clear();
      events.clear();
      effects.values().removeIf(EffectRows::isMark);
      waiters.forEach(waiter -> waiter.complete(false));
      fail(
          ErrorCode.INTERNAL_ERROR,
          "The document's reference, path, wording, addresses or follow-up jobs could not be saved. %s Correct that, then retry the job."
              .formatted(refusal));
    }
    errorMessage = errorMessage == null ? null : ascii(errorMessage);
    events.replaceAll(e -> new Event(e.jobId(), e.kind(), e.actor(), ascii(e.detail())));
    effects.replaceAll(
        (key, e) ->
            new Effect(
                e.address(),
                e.state(),
                e.messageId(),
                e.reply() == null ? null : ascii(e.reply()),
                e.relayId(),
                e.digest(),
                e.scope()));
  }

  private static String ascii(String text) {
    return text.replaceAll("[^\\x20-\\x7E]", "?");
  }
}
