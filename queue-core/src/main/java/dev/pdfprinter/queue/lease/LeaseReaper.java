package dev.pdfprinter.queue.lease;

import dev.pdfprinter.queue.JobStatus;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.database.Row;
import dev.pdfprinter.queue.database.Sql;
import dev.pdfprinter.queue.history.Event;
import dev.pdfprinter.queue.history.EventKind;
import dev.pdfprinter.queue.history.JobHistory;
import dev.pdfprinter.queue.notification.Notifications;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Returns to the queue the jobs of workers whose lease ran out. A loss costs a job an attempt only
 * if it ran alone, since only then can it be the cause.
 */
public final class LeaseReaper {
  private static final String ORPHANS =
      """
      SELECT id
        FROM job_queue j {unblocked}
       WHERE status IN ('VALIDATING', 'LOADING', 'RENDERING', 'UPLOADING', 'EMAILING')
         AND NOT EXISTS (SELECT 1 FROM job_worker w {unblocked}
                          WHERE w.id = j.worker_id AND w.lease_until >= {now})
      """;
  private static final String ORPHANS_OF = ORPHANS + "AND worker_id = ?";

  private static final String LOCK =
      """
      SELECT id, status, worker_id, thread_name, attempts, ran_alone
        FROM job_queue {locking}
       WHERE id IN (?)
      {skip-locked}
      """;
  private static final String LIVE =
      "SELECT id FROM job_worker {unblocked} WHERE lease_until >= {now}";
  private static final String OPEN_MARKS =
      "SELECT state FROM job_recipient WHERE job_id = ? AND state = 'SENDING'";
  private static final String REQUEUE =
      """
      UPDATE job_queue
         SET stage = status, status = 'NEW', attempts = attempts - 1 + ran_alone,
             lost_leases = lost_leases + 1, worker_id = NULL, claim_token = NULL
       WHERE id IN (?)
      """;
  private static final String GIVE_UP =
      """
      UPDATE job_queue
         SET stage = status, status = 'ERROR', error_code = 'WORKER_LOST', error_message = ?,
             finished_at = {now}, worker_id = NULL, claim_token = NULL
       WHERE id IN (?)
      """;
  private static final String KILLER =
      "The worker died or froze each time that it ran this job alone. Look in its log for the"
          + " cause, such as too little memory, then retry the job.";

  private final Database database;
  private final Lease lease;
  private final int maxAttempts;

  private record Orphan(
      long id, JobStatus status, String workerId, String thread, int attempts, boolean ranAlone) {
    static Orphan read(Row row) throws SQLException {
      return new Orphan(
          row.number("id"),
          row.choice("status", JobStatus.class),
          row.text("worker_id"),
          row.text("thread_name"),
          row.integer("attempts"),
          row.integer("ran_alone") == 1);
    }
  }

  public LeaseReaper(Database database, Lease lease, int maxAttempts) {
    this.database = database;
    this.lease = lease;
    this.maxAttempts = maxAttempts;
  }

  /** Returns how many jobs it took from their workers. */
  public int runOnce() {
    if (!lease.mayJudgeOthers()) {
      return 0;
    }
    return reap(database.read(sql -> sql.list(ORPHANS, row -> row.number("id"))));
  }

  /**
   * Ends the lease of a worker that is known to be dead, and takes its jobs. Returns false if the
   * queue has no such worker.
   */
  public boolean takeOverFrom(String workerId) {
    boolean known = database.transaction(sql -> dismiss(sql, workerId));
    reap(database.read(sql -> sql.list(ORPHANS_OF, row -> row.number("id"), workerId)));
    return known;
  }

  private static boolean dismiss(Sql sql, String id) throws SQLException {
    Optional<String> name =
        sql.one(
            "SELECT name FROM job_worker {unblocked} WHERE id = ?", row -> row.text("name"), id);
    if (name.isEmpty() || sql.update("DELETE FROM job_worker WHERE id = ?", id) == 0) {
      return false;
    }
    Heartbeat.deleteDetails(sql, id);
    new Event(null, EventKind.WORKER_LOST, name.get(), "Its process has ended.").write(sql);
    return true;
  }

  private int reap(List<Long> ids) {
    int reaped = 0;
    for (List<Long> chunk : Sql.chunks(ids)) {
      reaped += database.transaction(sql -> reap(sql, chunk));
    }
    return reaped;
  }

  private int reap(Sql sql, List<Long> ids) throws SQLException {
    List<Orphan> locked = sql.list(LOCK, Orphan::read, ids);
    // Asked again under the lock: the job may have ended or changed hands meanwhile.
    List<String> live = sql.list(LIVE, row -> row.text("id"));
    JobHistory.begin(sql, locked.stream().map(Orphan::id).toList());
    List<Long> requeued = new ArrayList<>();
    List<Long> killers = new ArrayList<>();
    List<Event> events = new ArrayList<>();
    for (Orphan job : locked) {
      if (!job.status().isRunning() || live.contains(job.workerId())) {
        continue;
      }
      String where = "%s lost its lease in %s.".formatted(job.thread(), job.status());
      events.add(new Event(job.id(), EventKind.LEASE_LOST, lease.workerName(), where));
      if (job.ranAlone() && job.attempts() >= maxAttempts + (hasOpenMark(sql, job) ? 1 : 0)) {
        killers.add(job.id());
        events.add(
            new Event(job.id(), EventKind.FAILED, lease.workerName(), "WORKER_LOST: " + KILLER));
      } else {
        requeued.add(job.id());
      }
    }
    Event.writeAll(sql, events);
    int reaped =
        (requeued.isEmpty() ? 0 : sql.update(REQUEUE, requeued))
            + (killers.isEmpty() ? 0 : sql.update(GIVE_UP, KILLER, killers));
    Notifications.ended(sql, killers);
    return reaped;
  }

  /** Such a job gets one more run, in which to report its doubt. */
  private static boolean hasOpenMark(Sql sql, Orphan job) throws SQLException {
    return !sql.list(OPEN_MARKS, row -> true, job.id()).isEmpty();
  }

  /** Removes the rows of workers that are gone. One that was only frozen registers again. */
  public void forgetLostWorkers() {
    if (!lease.mayJudgeOthers()) {
      return;
    }
    record Lost(String id, String name) {}
    String expired = "SELECT id, name FROM job_worker {unblocked} WHERE lease_until < {now}";
    for (Lost worker :
        database.read(sql -> sql.list(expired, r -> new Lost(r.text("id"), r.text("name"))))) {
      database.transaction(sql -> forget(sql, worker.id(), worker.name()));
    }
  }

  private static boolean forget(Sql sql, String id, String name) throws SQLException {
    if (sql.update("DELETE FROM job_worker WHERE id = ? AND lease_until < {now}", id) == 0) {
      return false;
    }
    Heartbeat.deleteDetails(sql, id);
    new Event(null, EventKind.WORKER_LOST, name, "Its lease ran out.").write(sql);
    return true;
  }
}
