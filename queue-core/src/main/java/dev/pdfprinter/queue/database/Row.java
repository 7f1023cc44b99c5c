package dev.pdfprinter.queue.database;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The current row of a query, read the same way on every database. */
public final class Row {
  /** Turns a row into a value. */
  @FunctionalInterface
  public interface Reader<T> {
    T read(Row row) throws SQLException;
  }

  /** Takes in one row after another. */
  @FunctionalInterface
  public interface Visitor {
    void visit(Row row) throws SQLException;
  }

  private final ResultSet results;
  private final Dialect dialect;

  Row(ResultSet results, Dialect dialect) {
    this.results = results;
    this.dialect = dialect;
  }

  /** NULL reads as 0. */
  public long number(String column) throws SQLException {
    return results.getLong(column);
  }

  /** NULL reads as 0. */
  public int integer(String column) throws SQLException {
    return results.getInt(column);
  }

  public @Nullable Long numberOrNull(String column) throws SQLException {
    long value = results.getLong(column);
    return results.wasNull() ? null : value;
  }

  /** NULL reads as empty. */
  public String text(String column) throws SQLException {
    return Objects.requireNonNullElse(results.getString(column), "");
  }

  /** Empty text reads as null, since Oracle cannot tell the two apart. */
  public @Nullable String textOrNull(String column) throws SQLException {
    String value = text(column);
    return value.isEmpty() ? null : value;
  }

  public <E extends Enum<E>> E choice(String column, Class<E> type) throws SQLException {
    return Enum.valueOf(type, text(column));
  }

  public Instant instant(String column) throws SQLException {
    return Objects.requireNonNull(instantOrNull(column), column);
  }

  public @Nullable Instant instantOrNull(String column) throws SQLException {
    return dialect.readInstant(results, column);
  }
}
