package dev.pdfprinter.queue.claim;

import dev.pdfprinter.queue.Checkpoint;
import dev.pdfprinter.queue.Effect;
import dev.pdfprinter.queue.QueueException;
import dev.pdfprinter.queue.database.ReservedConnection;
import dev.pdfprinter.queue.database.Row;
import dev.pdfprinter.queue.database.Sql;
import dev.pdfprinter.queue.database.Width;
import dev.pdfprinter.queue.history.Event;
import dev.pdfprinter.queue.history.EventKind;
import dev.pdfprinter.queue.history.JobHistory;
import dev.pdfprinter.queue.lane.Lane;
import dev.pdfprinter.queue.lane.LaneLimits.Grant;
import dev.pdfprinter.queue.notification.Notifications;
import dev.pdfprinter.queue.pause.PausesInForce;
import dev.pdfprinter.queue.timing.Moment;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads the jobs of one claim, after its commit. An earlier holder's mark needed the row's lock, so
 * by now each one is either visible or was refused.
 */
record ClaimLoader(
    String worker,
    long leaseTerm,
    long token,
    Lane lane,
    int priority,
    Grant grant,
    PausesInForce pauses) {
  private static final int CONTENT_FOR_ONE_CLAIM = 4 * 1024 * 1024;
  private static final int CONTENT_FOR_ONE_JOB = 256 * 1024;

  private static final String JOBS =
      """
      SELECT id, doc_type, recipients, dedupe_key, batch, created_at, stage, attempts, lost_leases,
             reference, document_path, document_url, document_sha256, checkpoint_key,
             checkpoint_data, parent_id, %s,
             {content-size} AS content_size,
             CASE WHEN {content-size} <= ? THEN content END AS small_content
        FROM job_queue {unblocked}
       WHERE id IN (?)
      """
          .formatted(JobHistory.OWN);
  private static final String GIVE_UP =
      """
      UPDATE job_queue
         SET stage = status, status = 'ERROR', error_code = 'INTERNAL_ERROR', error_message = ?,
             finished_at = {now}, worker_id = NULL, claim_token = NULL
       WHERE id = ? AND claim_token = ?
      """;

  /** In the order of the grant. A row with a value that cannot be read fails, and no other. */
  List<Claim> load(ReservedConnection connection) {
    return load(connection, grant.ids());
  }

  private List<Claim> load(ReservedConnection connection, List<Long> ids) {
    try {
      return connection.run(sql -> read(sql, ids));
    } catch (QueueException | IllegalArgumentException | DateTimeException failure) {
      if (failure instanceof QueueException known
          && known.kind() != QueueException.Kind.REFUSED_VALUE) {
        throw failure;
      }
      if (ids.size() > 1) {
        return ids.stream().flatMap(id -> load(connection, List.of(id)).stream()).toList();
      }
      connection.transaction(sql -> giveUp(sql, ids.get(0), failure));
      return List.of();
    }
  }

  private boolean giveUp(Sql sql, long id, RuntimeException failure) throws SQLException {
    String message =
        "A value of the row cannot be read (%s). Correct it with SQL, then retry the job."
            .formatted(failure.getMessage());
    boolean ours = sql.update(GIVE_UP, Width.MESSAGE.fit(message), id, token) == 1;
    if (ours) {
      JobHistory.begin(sql, List.of(id));
      new Event(id, EventKind.FAILED, worker, "INTERNAL_ERROR: " + message).write(sql);
      Notifications.ended(sql, List.of(id));
    }
    return ours;
  }

  private List<Claim> read(Sql sql, List<Long> ids) throws SQLException {
    if (ids.isEmpty()) {
      return List.of();
    }
    Map<Long, List<Effect>> effects = JobHistory.effects(sql, ids);
    Map<Long, Claim> claims = new HashMap<>();
    sql.forEach(
        JOBS,
        row -> {
          long id = row.number("id");
          claims.put(
              id,
              claim(row, JobHistory.isOwn(row) ? effects.getOrDefault(id, List.of()) : List.of()));
        },
        Math.min(CONTENT_FOR_ONE_JOB, CONTENT_FOR_ONE_CLAIM / ids.size()),
        ids);
    return ids.stream().map(claims::get).filter(Objects::nonNull).toList();
  }

  private Claim claim(Row row, List<Effect> effects) throws SQLException {
    long id = row.number("id");
    String digest = row.textOrNull("document_sha256");
    return new Claim(
        new ClaimToken(id, token),
        leaseTerm,
        Moment.now(),
        lane,
        priority,
        grant.addressesByJob().getOrDefault(id, 0),
        pauses,
        row.textOrNull("doc_type"),
        row.textOrNull("recipients"),
        row.textOrNull("dedupe_key"),
        row.textOrNull("batch"),
        row.numberOrNull("parent_id"),
        row.instant("created_at"),
        row.number("content_size"),
        row.textOrNull("small_content"),
        row.integer("attempts"),
        row.integer("lost_leases"),
        row.textOrNull("stage") != null,
        row.textOrNull("checkpoint_key"),
        checkpoint(row),
        row.textOrNull("document_path"),
        effects.stream().anyMatch(effect -> effect.mayHave(digest)) ? digest : null,
        effects);
  }

  private static @Nullable Checkpoint checkpoint(Row row) throws SQLException {
    if (row.textOrNull("checkpoint_key") == null) {
      return null;
    }
    return new Checkpoint(
        row.textOrNull("reference"),
        row.text("document_path"),
        row.text("document_url"),
        row.text("document_sha256"),
        row.text("checkpoint_data"));
  }
}
