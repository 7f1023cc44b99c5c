package dev.pdfprinter.queue.database;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs statements on one connection, with every value bound.
 *
 * <p>An enum binds as its name, a {@link Duration} as milliseconds, and a collection fills an
 * {@code IN (?)}.
 */
public final class Sql {
  /** The most values in one {@code IN (?)}. Oracle takes 1,000, and SQL Server 2,100 in all. */
  public static final int MAX_LIST = 512;

  private static final String LIST = "IN (?)";

  /** PostgreSQL expects ten values in an array, and plans anew each time that it finds fewer. */
  private static final int SHORTEST_ARRAY = 10;

  private final Connection connection;
  private final Dialect dialect;
  private final Consumer<String> observer;

  public Sql(Connection connection, Dialect dialect) {
    this(connection, dialect, statement -> {});
  }

  /** The observer is told each statement before it is run. */
  Sql(Connection connection, Dialect dialect, Consumer<String> observer) {
    this.observer = observer;
    this.connection = connection;
    this.dialect = dialect;
  }

  public Dialect dialect() {
    return dialect;
  }

  /** For what only one driver can do. */
  public Connection connection() {
    return connection;
  }

  /** Returns the number of rows changed. */
  public int update(String statement, @Nullable Object... values) throws SQLException {
    try (PreparedStatement prepared = prepare(statement, Arrays.asList(values))) {
      return prepared.executeUpdate();
    }
  }

  /** Returns the new row's {@code id}, or nothing if no row was inserted. */
  public Optional<Long> insert(String statement, @Nullable Object... values) throws SQLException {
    Optional<String> query = dialect.selectingNewId(statement);
    if (query.isPresent()) {
      return list(query.get(), row -> row.number("id"), values).stream().findFirst();
    }
    try (PreparedStatement prepared =
        connection.prepareStatement(spell(statement), new String[] {dialect.idColumn()})) {
      bind(prepared, Arrays.asList(values));
      if (prepared.executeUpdate() == 0) {
        return Optional.empty();
      }
      try (ResultSet keys = prepared.getGeneratedKeys()) {
        return keys.next() ? Optional.of(keys.getLong(1)) : Optional.empty();
      }
    }
  }

  /** Runs a statement once for each list of values, in one round trip. Each must hit a row. */
  public void batch(String statement, List<List<@Nullable Object>> rows) throws SQLException {
    if (rows.isEmpty()) {
      return;
    }
    try (PreparedStatement prepared = connection.prepareStatement(spell(statement))) {
      for (List<@Nullable Object> row : rows) {
        bind(prepared, row);
        prepared.addBatch();
      }
      if (Arrays.stream(prepared.executeBatch()).anyMatch(count -> count == 0)) {
        throw new SQLException("A row changed under this statement: " + statement);
      }
    }
  }

  /** One row of values for {@link #batch}. */
  public static List<@Nullable Object> values(@Nullable Object... values) {
    return Arrays.asList(values);
  }

  public <T> List<T> list(String query, Row.Reader<T> reader, @Nullable Object... values)
      throws SQLException {
    try (PreparedStatement prepared = prepare(query, Arrays.asList(values))) {
      return read(prepared, reader, Integer.MAX_VALUE);
    }
  }

  /** Visits any number of rows in bounded memory. The visitor must not use this connection. */
  public void forEach(String query, Row.Visitor visitor, @Nullable Object... values)
      throws SQLException {
    try (PreparedStatement prepared = prepare(query, Arrays.asList(values))) {
      prepared.setFetchSize(4096);
      try (ResultSet results = prepared.executeQuery()) {
        var row = new Row(results, dialect);
        while (results.next()) {
          visitor.visit(row);
        }
      }
    }
  }

  public <T> Optional<T> one(String query, Row.Reader<T> reader, @Nullable Object... values)
      throws SQLException {
    return first(1, query, reader, values).stream().findFirst();
  }

  /**
   * Reads at most {@code count} rows, and binds the count to the query's {@code {limit}}, if any.
   */
  public <T> List<T> first(
      int count, String query, Row.Reader<T> reader, @Nullable Object... values)
      throws SQLException {
    List<@Nullable Object> all = new ArrayList<>(Arrays.asList(values));
    boolean limited = dialect.bindsLimit(query);
    if (limited) {
      all.add(count);
    }
    try (PreparedStatement prepared = prepare(query, all)) {
      if (!limited) {
        // Oracle allows no limit beside FOR UPDATE, and locks rows as they are fetched.
        prepared.setFetchSize(count);
      }
      return read(prepared, reader, count);
    }
  }

  /** The database's clock, which is the only one that counts. */
  public Instant now() throws SQLException {
    // Oracle wants a FROM, and this table is never empty.
    return one(
            "SELECT {now} AS clock FROM job_duty {unblocked} WHERE name = 'PURGE'",
            row -> row.instant("clock"))
        .orElseThrow();
  }

  /** Cuts a list into pieces that fit an {@code IN (?)}. */
  public static <T> List<List<T>> chunks(List<T> all) {
    return chunks(all, MAX_LIST);
  }

  public static <T> List<List<T>> chunks(List<T> all, int size) {
    List<List<T>> chunks = new ArrayList<>();
    for (int from = 0; from < all.size(); from += size) {
      chunks.add(all.subList(from, Math.min(all.size(), from + size)));
    }
    return chunks;
  }

  private <T> List<T> read(PreparedStatement prepared, Row.Reader<T> reader, int count)
      throws SQLException {
    try (ResultSet results = prepared.executeQuery()) {
      var row = new Row(results, dialect);
      List<T> found = new ArrayList<>();
      while (found.size() < count && results.next()) {
        found.add(reader.read(row));
      }
      return found;
    }
  }

  private String spell(String statement) {
    String text = dialect.translate(statement);
    observer.accept(text);
    return text;
  }

  private PreparedStatement prepare(String statement, List<@Nullable Object> values)
      throws SQLException {
    var text = new StringBuilder(spell(statement));
    List<@Nullable Object> flat = new ArrayList<>();
    int searchFrom = 0;
    for (Object value : values) {
      if (value instanceof Collection<?> items && fitsAnArray(items)) {
        flat.add(items.stream().mapToLong(Long.class::cast).toArray());
        searchFrom = text.indexOf(LIST, searchFrom);
        text.replace(searchFrom, searchFrom + LIST.length(), "= ANY (?)");
      } else if (value instanceof Collection<?> items) {
        List<@Nullable Object> padded = padded(items);
        flat.addAll(padded);
        searchFrom = text.indexOf(LIST, searchFrom) + LIST.length();
        text.insert(searchFrom - 1, ", ?".repeat(padded.size() - 1));
      } else {
        flat.add(value);
      }
    }
    PreparedStatement prepared = connection.prepareStatement(text.toString());
    try {
      bind(prepared, flat);
      return prepared;
    } catch (SQLException | RuntimeException failure) {
      prepared.close();
      throw failure;
    }
  }

  private boolean fitsAnArray(Collection<?> items) {
    return dialect.takesArrays()
        && items.size() >= SHORTEST_ARRAY
        && items.size() <= MAX_LIST
        && items.stream().allMatch(Long.class::isInstance);
  }

  /** Repeats the last item up to a power of two, so that the server plans few statements. */
  private static List<@Nullable Object> padded(Collection<?> items) {
    if (items.isEmpty() || items.size() > MAX_LIST) {
      throw new IllegalArgumentException("IN takes 1 to " + MAX_LIST + " values.");
    }
    List<@Nullable Object> padded = new ArrayList<>(items);
    int size = Integer.highestOneBit(items.size() * 2 - 1);
    padded.addAll(Collections.nCopies(size - items.size(), padded.get(items.size() - 1)));
    return padded;
  }

  private void bind(PreparedStatement prepared, List<@Nullable Object> values) throws SQLException {
    int index = 1;
    for (Object value : values) {
      dialect.bind(prepared, index++, toColumn(value));
    }
  }

  private @Nullable Object toColumn(@Nullable Object value) {
    if (value instanceof Enum<?> choice) {
      return choice.name();
    }
    if (value instanceof Duration duration) {
      return duration.toMillis();
    }
    return value instanceof Instant instant ? dialect.toColumn(instant) : value;
  }
}
