package dev.pdfprinter.queue.database;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

final class PostgresDialect extends Dialect {
  @Override
  public String name() {
    return "postgresql";
  }

  // The subqueries hide the values from the planner. With them in view, a long backlog makes a plan
  // for these values look cheaper than the prepared one, and every claim is planned anew.
  @Override
  public String claim() {
    return """
        SELECT id, batch
          FROM job_queue
         WHERE status = 'NEW' AND lane = (SELECT ?) AND priority = (SELECT ?) AND run_at <= {now}
         ORDER BY run_at, id
         {limit} + (SELECT 0)
           FOR UPDATE SKIP LOCKED
        """;
  }

  // With an array, the update finds its rows by key however many the planner expects.
  @Override
  public Optional<String> claimAtOnce(String update) {
    return Optional.of(
        """
        WITH due AS (SELECT id FROM (%s) locked WHERE NOT EXISTS (SELECT FROM job_pause)),
             taken AS (%s WHERE id = ANY (ARRAY(SELECT id FROM due)))
        SELECT id FROM due
        """
            .formatted(claim(), update));
  }

  @Override
  public String onRepeatedKey() {
    return "ON CONFLICT (dedupe_key) DO NOTHING";
  }

  @Override
  List<String> urlPrefixes() {
    return List.of("jdbc:postgresql:");
  }

  @Override
  List<String> productNames() {
    return List.of("PostgreSQL");
  }

  @Override
  String driverClass() {
    return "org.postgresql.Driver";
  }

  @Override
  Map<String, String> driverProperties() {
    return Map.of(
        "ApplicationName", "pdf-printer",
        "loginTimeout", "10",
        "tcpKeepAlive", "true",
        "reWriteBatchedInserts", "true",
        // The detail of a failure quotes the row, and with it the document.
        "logServerErrorDetail", "false");
  }

  @Override
  String say(Phrase phrase) {
    return switch (phrase) {
      case NOW -> "statement_timestamp()";
      case LATER -> "(statement_timestamp() + ? * interval '1 millisecond')";
      case INSTANT -> "?";
      case CONTENT_SIZE -> "octet_length(content)";
      case MINUTE_OF_MOMENT -> "floor(date_part('epoch', moment) / 60)";
      case LIMIT -> "LIMIT ?";
      case FOR_MAX_PRIORITY -> "ORDER BY priority DESC LIMIT 1";
      case FOR_MIN_RUN_AT -> "ORDER BY run_at LIMIT 1";
      case SKIP_LOCKED -> "FOR UPDATE SKIP LOCKED";
      case LATEST, LOCKING, COMMITTED, UNBLOCKED -> "";
    };
  }

  // A queue goes from empty to huge faster than its statistics do, and a plan made for the empty
  // table would then scan or sort the whole backlog on every claim.
  @Override
  void openSession(Sql sql, DatabaseSettings settings) throws SQLException {
    sql.list(
        """
        SELECT set_config('idle_in_transaction_session_timeout', ?, false),
               set_config('default_transaction_isolation', 'read committed', false),
               set_config('search_path',
                          coalesce(quote_ident(?), current_setting('search_path')), false),
               set_config('enable_seqscan', 'off', false),
               set_config('enable_bitmapscan', 'off', false),
               set_config('enable_sort', 'off', false),
               set_config('jit', 'off', false)
        """,
        row -> true,
        Long.toString(settings.stallLimit().toMillis()),
        settings.schema());
  }

  @Override
  void beginReport(Sql sql) throws SQLException {
    sql.list(
        """
        SELECT set_config('enable_seqscan', 'on', true),
               set_config('enable_bitmapscan', 'on', true),
               set_config('enable_sort', 'on', true),
               set_config('plan_cache_mode', 'force_custom_plan', true)
        """,
        row -> true);
  }

  @Override
  boolean takesArrays() {
    return true;
  }

  @Override
  Object toColumn(Instant instant) {
    return instant.atOffset(ZoneOffset.UTC);
  }

  @Override
  @Nullable Instant readInstant(ResultSet row, String column) throws SQLException {
    OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
    return time == null ? null : time.toInstant();
  }

  /** A server that is stopping or starting, or full; a session cut off for standing still. */
  @Override
  boolean unreachable(SQLException failure) {
    String state = stateOf(failure);
    return super.unreachable(failure)
        || state.startsWith("57P")
        || state.equals("53300")
        || state.equals("25P03");
  }

  /** PgBouncer reports a wrong password as a fault of the protocol. */
  @Override
  boolean refusedLogin(SQLException failure) {
    return super.refusedLogin(failure)
        || (stateOf(failure).equals("08P01")
            && String.valueOf(failure.getMessage()).contains("authentication failed"));
  }
}
