package dev.pdfprinter.queue.operator.overview;

import dev.pdfprinter.queue.JobStatus;
import dev.pdfprinter.queue.database.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts the jobs that came and went since a recent moment. */
final class Traffic {
  // An index on created_at would slow every write of every job. A recent job either still waits,
  // with a run_at as recent, or is running, or has ended as recently; and those have indexes.
  private static final String ARRIVALS =
      """
      (SELECT created_at AS moment FROM job_queue {unblocked}
        WHERE status = 'NEW' AND run_at >= ? AND created_at >= ?
       UNION ALL
       SELECT created_at FROM job_queue {unblocked}
        WHERE status IN ('VALIDATING', 'LOADING', 'RENDERING', 'UPLOADING', 'EMAILING')
          AND created_at >= ?
       UNION ALL
       SELECT created_at FROM job_queue {unblocked}
        WHERE status IN ('FINISHED', 'ERROR', 'CANCELLED') AND finished_at >= ? AND created_at >= ?)
      """;
  private static final String ENDS =
      "(SELECT finished_at AS moment FROM job_queue {unblocked} WHERE status = ? AND finished_at >= ?)";
  private static final String TOTAL = "SELECT COUNT(*) AS jobs FROM %s t";
  private static final String BY_MINUTE =
      "SELECT {minute-of-moment} AS slot, COUNT(*) AS jobs FROM %s t GROUP BY {minute-of-moment}";
  private static final String UNENDED =
      """
      (SELECT status FROM job_queue {unblocked} WHERE status = 'NEW'
       UNION ALL
       SELECT status FROM job_queue {unblocked}
        WHERE status IN ('VALIDATING', 'LOADING', 'RENDERING', 'UPLOADING', 'EMAILING'))
      """;

  private final Sql sql;
  private final Instant since;

  Traffic(Sql sql, Instant since) {
    this.sql = sql;
    this.since = since;
  }

  long arrivals() throws SQLException {
    return total(ARRIVALS, since, since, since, since, since);
  }

  long completions() throws SQLException {
    return total(ENDS, JobStatus.FINISHED, since) + total(ENDS, JobStatus.ERROR, since);
  }

  /** Oldest first. The backlog is worked out backwards from the present one. */
  List<Minute> byMinute(int minutes) throws SQLException {
    Map<Instant, Long> arrived = byMinute(ARRIVALS, since, since, since, since, since);
    Map<Instant, Long> finished = byMinute(ENDS, JobStatus.FINISHED, since);
    Map<Instant, Long> failed = byMinute(ENDS, JobStatus.ERROR, since);
    Map<Instant, Long> cancelled = byMinute(ENDS, JobStatus.CANCELLED, since);
    long backlog = total(UNENDED);
    List<Minute> series = new ArrayList<>();
    for (int i = minutes - 1; i >= 0; i--) {
      Instant start = since.plus(i, ChronoUnit.MINUTES);
      var minute =
          new Minute(
              start,
              arrived.getOrDefault(start, 0L),
              finished.getOrDefault(start, 0L),
              failed.getOrDefault(start, 0L),
              Math.max(0, backlog));
      series.add(minute);
      backlog += minute.finished() + minute.failed() + cancelled.getOrDefault(start, 0L);
      backlog -= minute.arrived();
    }
    Collections.reverse(series);
    return series;
  }

  private long total(String rows, Object... values) throws SQLException {
    return sql.one(TOTAL.formatted(rows), row -> row.number("jobs"), values).orElseThrow();
  }

  private Map<Instant, Long> byMinute(String rows, Object... values) throws SQLException {
    Map<Instant, Long> counts = new HashMap<>();
    sql.forEach(
        BY_MINUTE.formatted(rows),
        row -> counts.put(Instant.ofEpochSecond(row.number("slot") * 60), row.number("jobs")),
        values);
    return counts;
  }
}
