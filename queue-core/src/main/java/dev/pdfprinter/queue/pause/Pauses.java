package dev.pdfprinter.queue.pause;

import static dev.pdfprinter.queue.pause.PausesInForce.EVERYTHING;

import dev.pdfprinter.queue.QueueException;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.database.Width;
import dev.pdfprinter.queue.history.Event;
import dev.pdfprinter.queue.history.EventKind;
import dev.pdfprinter.queue.wake.Wake;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Pauses and resumes the whole queue or a batch, which need not exist yet. */
public final class Pauses {
  private static final String FIND = "SELECT scope FROM job_pause WHERE batch = ? AND scope = ?";
  private static final String ADD =
      "INSERT INTO job_pause (batch, scope, paused_by) VALUES (?, ?, ?)";
  private static final String LIFT = "DELETE FROM job_pause WHERE batch = ? AND scope = ?";
  private static final String LIFT_ALL = "DELETE FROM job_pause WHERE batch = ?";

  private static final String LOCK =
      "UPDATE job_pause SET paused_by = paused_by WHERE batch = ? AND scope = ?";

  private final Database database;

  public Pauses(Database database) {
    this.database = database;
  }

  /** Oldest first. */
  public List<Pause> list() {
    return database.read(PausesInForce::read).all();
  }

  /**
   * Once this returns, those jobs send nothing more, bar what is marked already.
   *
   * @param batch null for the whole queue
   * @param scope {@link Pause#ALL}, or the scope of some lanes
   * @return false if this pause was already in force
   * @throws IllegalArgumentException if no job could have that batch
   */
  public boolean pause(@Nullable String batch, String scope, String actor) {
    String key = keyOf(batch);
    Database.Work<Boolean> inForce = sql -> sql.one(FIND, row -> true, key, scope).isPresent();
    try {
      return database.transaction(
          sql -> {
            if (inForce.run(sql)) {
              return false;
            }
            sql.update(ADD, key, scope, Width.NAME.fit(actor));
            new Event(null, EventKind.PAUSED, actor, describe(batch, scope)).write(sql);
            return true;
          });
    } catch (QueueException failure) {
      if (failure.kind() != QueueException.Kind.UNREACHABLE && database.read(inForce)) {
        return false; // Somebody else added it in the same moment.
      }
      throw failure;
    }
  }

  /**
   * Lifts a pause. {@link Pause#ALL} also lifts the narrower ones. Resuming the whole queue leaves
   * the pauses of single batches in force.
   *
   * @return false if there was none to lift
   */
  public boolean resume(@Nullable String batch, String scope, String actor) {
    String key = keyOf(batch);
    return lift(
        batch,
        scope,
        actor,
        sql -> scope.equals(Pause.ALL) ? sql.update(LIFT_ALL, key) : sql.update(LIFT, key, scope));
  }

  /**
   * Lifts the one pause that began at the given time. It leaves narrower ones, and one that has
   * taken its place.
   *
   * @return false if that pause is no longer in force
   */
  public boolean resumeExactly(
      @Nullable String batch, String scope, Instant pausedAt, String actor) {
    String key = keyOf(batch);
    return lift(
        batch,
        scope,
        actor,
        sql -> {
          sql.update(LOCK, key, scope);
          boolean inForce =
              PausesInForce.read(sql).all().stream()
                  .anyMatch(it -> it.isOf(batch, scope) && it.pausedAt().equals(pausedAt));
          return inForce ? sql.update(LIFT, key, scope) : 0;
        });
  }

  private boolean lift(
      @Nullable String batch, String scope, String actor, Database.Work<Integer> delete) {
    boolean lifted =
        database.transaction(
            sql -> {
              if (delete.run(sql) == 0) {
                return false;
              }
              new Event(null, EventKind.RESUMED, actor, describe(batch, scope)).write(sql);
              return true;
            });
    new ParkedJobs(database).releaseUnpaused();
    Wake.signal(database);
    return lifted;
  }

  private static String keyOf(@Nullable String batch) {
    if (batch != null && (batch.isBlank() || !Width.LABEL.fit(batch).equals(batch))) {
      throw new IllegalArgumentException(
          "A batch's name has 1 to " + Width.LABEL.characters() + " characters.");
    }
    if (batch != null && batch.strip().equals(EVERYTHING)) {
      throw new IllegalArgumentException(
          "A batch named * cannot be paused by itself. Name no batch to pause the whole queue.");
    }
    return Objects.requireNonNullElse(batch, EVERYTHING);
  }

  private static String describe(@Nullable String batch, String scope) {
    return (scope.equals(Pause.ALL)
            ? "All work of "
            : "The " + scope.toLowerCase(Locale.ROOT) + " of ")
        + (batch == null ? "the whole queue" : "batch " + batch);
  }
}
