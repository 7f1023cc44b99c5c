package dev.pdfprinter.queue.operator.search;

import dev.pdfprinter.queue.database.Row;
import java.sql.SQLException;
import java.time.Instant;

/**
 * A line of the history.
 *
 * @param kind the name of an {@code EventKind}, as text, since a newer worker may know more
 * @param actor a worker thread's name, or an operator's
 */
public record HistoryEntry(Instant at, String kind, String actor, String detail) {
  static HistoryEntry read(Row row) throws SQLException {
    return new HistoryEntry(
        row.instant("happened_at"), row.text("kind"), row.text("actor"), row.text("detail"));
  }
}
