package dev.pdfprinter.queue.lease;

import dev.pdfprinter.queue.database.Database;

/** Work that one process at a time does. It passes to another when its holder's lease ends. */
public enum Duty {
  BOUNCES,
  PURGE;

  private static final String TAKE =
      """
      UPDATE job_duty
         SET worker_id = ?
       WHERE name = ?
         AND NOT EXISTS (SELECT 1 FROM job_worker w
                          WHERE w.id = job_duty.worker_id AND w.id <> ? AND w.lease_until >= {now})
      """;

  /** Whether the lease's worker has this duty now, having taken it if it was free. */
  public boolean fallsTo(Lease lease, Database database) {
    String worker = lease.workerId();
    return lease.isFresh()
        && database.transaction(sql -> sql.update(TAKE, worker, this, worker)) == 1;
  }
}
