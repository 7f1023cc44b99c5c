package dev.pdfprinter.app.operations;

import static dev.pdfprinter.app.operations.OperatorInput.checked;
import static dev.pdfprinter.app.operations.OperatorInput.named;

import dev.pdfprinter.app.archive.RestoreHold;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.pause.Pause;
import dev.pdfprinter.queue.pause.Pauses;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Pauses and resumes the queue or a batch. */
public final class Pausing {
  private final Pauses pauses;
  private final RestoreHold restoreHold;

  Pausing(Database database) {
    this.pauses = new Pauses(database);
    this.restoreHold = new RestoreHold(database);
  }

  public List<Pause> list() {
    return pauses.list();
  }

  /** A null batch is the whole queue. Returns false if the pause was in force already. */
  public boolean pause(@Nullable String batch, PauseScope scope, String operator) {
    return checked(() -> pauses.pause(batch, scope.name(), named(operator)));
  }

  /** Returns false if there was no such pause. The hold after a restore has to be named. */
  public boolean resume(@Nullable String batch, PauseScope scope, String operator) {
    if (batch == null && scope == PauseScope.ALL && restoreHold.isInForce()) {
      return find(null, scope)
          .map(pause -> resume(null, scope, pause.pausedAt(), operator))
          .orElse(false);
    }
    boolean lifted = checked(() -> pauses.resume(batch, scope.name(), named(operator)));
    restoreHold.refresh();
    return lifted;
  }

  /** With {@code pausedAt}, it lifts only the pause that began then, and refuses a later one. */
  public boolean resume(
      @Nullable String batch, PauseScope scope, @Nullable Instant pausedAt, String operator) {
    if (pausedAt == null) {
      return resume(batch, scope, operator);
    }
    boolean lifted =
        checked(() -> pauses.resumeExactly(batch, scope.name(), pausedAt, named(operator)));
    restoreHold.refresh();
    Optional<Pause> later = find(batch, scope);
    if (!lifted && later.isPresent()) {
      throw OperationException.conflict(
          "Nothing was resumed. The pause that was shown has ended, and %s has paused it anew."
              .formatted(later.get().pausedBy()));
    }
    return lifted;
  }

  private Optional<Pause> find(@Nullable String batch, PauseScope scope) {
    return list().stream().filter(it -> it.isOf(batch, scope.name())).findAny();
  }
}
