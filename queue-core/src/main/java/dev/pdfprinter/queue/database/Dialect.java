package dev.pdfprinter.queue.database;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What differs between databases. The defaults are what most of them share. */
public abstract class Dialect {
  private final Map<String, String> translations = new ConcurrentHashMap<>();

  Dialect() {}

  /** Held apart, so that loading a dialect never waits for this list of them. */
  private static final class Known {
    static final List<Dialect> ALL =
        List.of(
            new SqliteDialect(),
            new PostgresDialect(),
            new MySqlDialect(),
            new OracleDialect(),
            new SqlServerDialect());
  }

  /**
   * The dialect for a JDBC URL.
   *
   * @throws IllegalArgumentException if the queue does not run on that database
   */
  public static Dialect ofUrl(String url) {
    return find(dialect -> dialect.urlPrefixes().stream().anyMatch(url::startsWith));
  }

  /** The dialect for a connection that the caller opened, whatever wraps its driver. */
  public static Dialect of(Connection connection) throws SQLException {
    String product = connection.getMetaData().getDatabaseProductName();
    return find(dialect -> dialect.productNames().contains(product));
  }

  private static Dialect find(Predicate<Dialect> wanted) {
    return Known.ALL.stream()
        .filter(wanted)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "The queue does not run on this database. Use a URL that starts with one of "
                        + Known.ALL.stream().flatMap(d -> d.urlPrefixes().stream()).toList()
                        + "."));
  }

  /** A lower-case name, which is also the folder of the migrations. */
  public abstract String name();

  /**
   * Locks due jobs of one lane and priority, oldest first, and skips those that others hold. Binds
   * the lane and the priority; selects {@code id} and {@code batch}.
   */
  public abstract String claim();

  /**
   * If the database has one, a statement that does {@link #claim} and the update together, unless
   * anything is paused. Binds the lane, the priority, the count and the update's values.
   *
   * @param update of {@code job_queue}, without a WHERE
   */
  public Optional<String> claimAtOnce(String update) {
    return Optional.empty();
  }

  /** What makes an INSERT with a repeated {@code dedupe_key} leave the transaction usable. */
  public String onRepeatedKey() {
    return "";
  }

  /**
   * Selects the {@code id} that this session's last INSERT into {@code job_queue} was given, where
   * a producer's grants do not let the INSERT return it.
   */
  public Optional<String> lastJobId() {
    return Optional.empty();
  }

  /** Whether this database takes two labels, such as batches, for equal. */
  public final boolean sameText(String one, String other) {
    return ignoresTrailingSpaces() ? unpadded(one).equals(unpadded(other)) : one.equals(other);
  }

  private static String unpadded(String text) {
    return text.replaceFirst(" +$", "");
  }

  boolean ignoresTrailingSpaces() {
    return false;
  }

  abstract List<String> urlPrefixes();

  abstract List<String> productNames();

  abstract String driverClass();

  abstract Map<String, String> driverProperties();

  /** This database's words for a phrase. */
  abstract String say(Phrase phrase);

  String driverUrl(String url) {
    return url;
  }

  /** Prepares a new connection. It is in auto-commit mode, before and after. */
  abstract void openSession(Sql sql, DatabaseSettings settings) throws SQLException;

  /** Undoes, for one transaction, session settings that suit only short statements. */
  void beginReport(Sql sql) throws SQLException {}

  void begin(Connection connection) throws SQLException {
    connection.setAutoCommit(false);
  }

  void commit(Connection connection) throws SQLException {
    connection.commit();
    connection.setAutoCommit(true);
  }

  void rollback(Connection connection) throws SQLException {
    connection.rollback();
    connection.setAutoCommit(true);
  }

  /** Whether a transaction locks the whole database against other writers. */
  public boolean hasOneWriter() {
    return false;
  }

  /** Whether a query may have both a limit and FOR UPDATE. */
  boolean limitsLockingQueries() {
    return true;
  }

  /** Whether a list of ids may be bound as one value, to {@code = ANY (?)}. */
  boolean takesArrays() {
    return false;
  }

  /** The statement with what this database's planner needs to be told. */
  String hinted(String statement) {
    return statement;
  }

  /** How the driver wants the generated key named. */
  String idColumn() {
    return "id";
  }

  /** An INSERT as a query for its new {@code id}, where the driver cannot return the key. */
  Optional<String> selectingNewId(String insert) {
    return Optional.empty();
  }

  void bind(PreparedStatement statement, int index, @Nullable Object value) throws SQLException {
    statement.setObject(index, value);
  }

  Object toColumn(Instant instant) {
    return LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
  }

  @Nullable Instant readInstant(ResultSet row, String column) throws SQLException {
    LocalDateTime utc = row.getObject(column, LocalDateTime.class);
    return utc == null ? null : utc.toInstant(ZoneOffset.UTC);
  }

  /** Whether the database refused a value: too long, of the wrong kind, or against a constraint. */
  public boolean refusedValue(SQLException failure) {
    return stateOf(failure).startsWith("22") || stateOf(failure).startsWith("23");
  }

  /** Whether the login lacks a grant for the statement. */
  public boolean denied(SQLException failure) {
    return stateOf(failure).equals("42501");
  }

  boolean unreachable(SQLException failure) {
    return stateOf(failure).startsWith("08");
  }

  /** Whether connecting failed for a wrong, expired or locked login. */
  boolean refusedLogin(SQLException failure) {
    return stateOf(failure).startsWith("28");
  }

  /** The cause and the remedy of a failure to connect, where the driver's words mislead. */
  Optional<String> adviceOnConnecting(SQLException failure) {
    return Optional.empty();
  }

  /** Whether the database rolled the transaction back to break a deadlock. */
  boolean deadlocked(SQLException failure) {
    return stateOf(failure).startsWith("40");
  }

  static void execute(Connection connection, String command) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(command);
    }
  }

  static String stateOf(SQLException failure) {
    return String.valueOf(failure.getSQLState());
  }

  /** The statement as this database gets it, with each {@link Phrase} spelled out. */
  final String translate(String statement) {
    return translations.computeIfAbsent(statement, this::spellOut);
  }

  private String spellOut(String statement) {
    return Phrase.replaceAll(
        hinted(statement),
        phrase -> phrase == Phrase.LIMIT && !bindsLimit(statement) ? "" : say(phrase));
  }

  final boolean bindsLimit(String query) {
    return Phrase.LIMIT.occursIn(query)
        && (limitsLockingQueries() || !Phrase.SKIP_LOCKED.occursIn(query));
  }
}
