package dev.pdfprinter.queue.database;

import static dev.pdfprinter.testservers.Engine.MARIADB;
import static dev.pdfprinter.testservers.Engine.MYSQL;
import static dev.pdfprinter.testservers.Engine.POSTGRESQL;
import static dev.pdfprinter.testservers.Engine.SQLITE;
import static java.time.temporal.ChronoUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pdfprinter.queue.JobStatus;
import dev.pdfprinter.queue.QueueContract;
import dev.pdfprinter.queue.QueueException;
import dev.pdfprinter.queue.QueueException.Kind;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

public abstract class DialectContract extends QueueContract {
  @Test
  void clockIsUtcWhateverTheSessionsZone() {
    long id = insert("<a/>");
    update("UPDATE job_queue SET finished_at = {later}", Duration.ofDays(-400));

    Instant now = database.read(Sql::now);
    assertThat(now).isCloseTo(Instant.now(), within(10, MINUTES));
    assertThat(time(id, "created_at")).isCloseTo(Instant.now(), within(10, MINUTES));
    assertThat(time(id, "finished_at"))
        .isCloseTo(Instant.now().minus(Duration.ofDays(400)), within(10, MINUTES));
  }

  @Test
  void timeComesBackToTheMillisecond() {
    Instant time = Instant.parse("2037-03-29T01:30:59.999Z");

    long id = insert("<a/>", "run_at", time);

    assertThat(time(id, "run_at")).isEqualTo(time);
    String minute =
        "SELECT {minute-of-moment} AS v FROM (SELECT run_at AS moment FROM job_queue) j";
    List<Long> minutes = database.read(sql -> sql.list(minute, row -> row.number("v")));
    assertThat(minutes).containsExactly(time.getEpochSecond() / 60);
  }

  @Test
  void longTextOfAnyScriptSurvives() {
    String text = "<a b='\\'>" + "Ž語😀\r\n".repeat(60_000) + "</a>";

    assertThat(column(insert(text, "batch", "b"), "content")).isEqualTo(text);
  }

  @Test
  void claimSkipsHeldRowsAndLocksNoMoreThanItTakes() {
    assumeTrue(engine != SQLITE, "SQLite has one writer.");
    List<Long> ids = List.of(insert("<a/>"), insert("<b/>"), insert("<c/>"), insert("<d/>"));

    database.transaction(
        first -> {
          assertThat(claim(first, 1)).isEqualTo(ids.subList(0, 1));
          assertThat(database.<List<Long>>transaction(second -> claim(second, 2)))
              .isEqualTo(ids.subList(1, 3));
          return insert("<e/>"); // Nor does it hold up a producer.
        });
  }

  @Test
  void sessionThatStandsStillInATransactionIsCutOff() {
    assertIsCutOffBefore(sql -> true);
  }

  @Test
  void connectionThatIsLostUnderABatchIsAnOutage() {
    var rows = List.of(Sql.values("<b/>"), Sql.values("<c/>"));

    assertIsCutOffBefore(
        sql -> {
          sql.batch("INSERT INTO job_queue (content) VALUES (?)", rows);
          return true;
        });
  }

  /** Stands still in a transaction until the server ends the session, and then does the rest. */
  private void assertIsCutOffBefore(Database.Work<Boolean> rest) {
    assumeTrue(List.of(POSTGRESQL, MARIADB, MYSQL).contains(engine), "It cannot be done here.");
    long id = insert("<a/>");
    Database frozen = openWithStallLimit(Duration.ofSeconds(1));

    assertThatThrownBy(
            () ->
                frozen.transaction(
                    sql -> {
                      sql.update("UPDATE job_queue SET status = 'FINISHED' WHERE id = ?", id);
                      await("the row is free")
                          .until(() -> !database.transaction(other -> claim(other, 1)).isEmpty());
                      return rest.run(sql);
                    }))
        .isInstanceOfSatisfying(
            QueueException.class, cut -> assertThat(cut.kind()).isEqualTo(Kind.UNREACHABLE));

    assertThat(status(id)).isEqualTo(JobStatus.NEW);
  }

  @Test
  void sessionThatIsClosedWhileItOpensDoesNotStayOpen() throws SQLException {
    assumeTrue(
        engine == POSTGRESQL, "The code is the same for all, and there a session holds locks.");
    var opening = new AtomicReference<ReservedConnection>();
    var opened = new AtomicReference<Connection>();
    Thread test = Thread.currentThread();
    Tap closesOnTheWay =
        (method, arguments, call) -> {
          Object result = call.proceed();
          if (result instanceof Connection connection
              && Thread.currentThread().equals(test)
              && opening.get() != null) {
            opened.set(connection);
            opening.get().close();
          }
          return result;
        };
    DatabaseSettings settings = database.settings();
    DataSource driver = Tap.on(DataSource.class, settings.dataSource(), closesOnTheWay);
    opening.set(closing(Database.open(settings, driver)).reserve(Duration.ofSeconds(30)));

    assertThatThrownBy(() -> opening.get().run(sql -> true)).isInstanceOf(QueueException.class);

    assertThat(opened.get().isClosed()).isTrue();
  }

  @Test
  void mySqlSessionMayIdleBetweenTransactions() {
    assumeTrue(engine == MARIADB || engine == MYSQL);
    ReservedConnection session = closing(database.reserve(Duration.ofSeconds(30)));
    String query = "SELECT @@wait_timeout AS v";
    Database.Work<Integer> timeout = sql -> sql.one(query, row -> row.integer("v")).orElseThrow();

    assertThat(session.transaction(timeout)).isEqualTo(20);
    assertThat(session.run(timeout)).isGreaterThan(3600);
  }

  @Test
  void urlsWrittenForMySqlsOwnDriverWork() {
    assumeTrue(engine == MARIADB || engine == MYSQL);
    String plain = login.url().replace("jdbc:mariadb:", "jdbc:mysql:").replaceFirst("\\?.*", "");

    for (String options : List.of("", "?useSSL=false&serverTimezone=UTC", "?sslMode=DISABLED")) {
      var settings = DatabaseSettings.of(plain + options, login.user(), login.password());
      database = closing(Database.open(settings));
      assertThat(status(insert("<a/>"))).isEqualTo(JobStatus.NEW);
    }
  }

  @Test
  void documentPastMariaDbsPacketLimitIsRefusedAndNoOutage() {
    assumeTrue(engine == MARIADB);

    assertThatThrownBy(() -> insert("x".repeat(17 << 20)))
        .hasMessageContaining("max_allowed_packet")
        .isInstanceOfSatisfying(
            QueueException.class, no -> assertThat(no.kind()).isEqualTo(Kind.REFUSED_VALUE));
  }

  @Test
  void errorRaisedByAUsersTriggerIsNoOutage() {
    assumeTrue(engine == MARIADB || engine == MYSQL);

    assertThatThrownBy(() -> update("SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = 'Closed today'"))
        .hasMessageContaining("Closed today")
        .isInstanceOfSatisfying(
            QueueException.class, no -> assertThat(no.kind()).isEqualTo(Kind.OTHER));
  }

  @Test
  void producersOwnConnectionIsRecognised() throws SQLException {
    try (Connection connection = login.connect()) {
      assertThat(Dialect.of(connection)).isSameAs(database.dialect());
    }
  }

  private Database openWithStallLimit(Duration limit) {
    return closing(
        Database.open(
            new DatabaseSettings(login.url(), login.user(), login.password(), null, 1, limit)));
  }

  private static List<Long> claim(Sql sql, int count) throws SQLException {
    return sql.first(count, sql.dialect().claim(), row -> row.number("id"), 0, 0);
  }

  private Instant time(long id, String column) {
    String query = "SELECT " + column + " FROM job_queue WHERE id = ?";
    return database.read(sql -> sql.one(query, row -> row.instant(column), id)).orElseThrow();
  }
}
