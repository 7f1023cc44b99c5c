package dev.pdfprinter.render.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.testservers.Engine;
import dev.pdfprinter.testservers.FaultProxy;
import java.io.IOException;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class LoadingTest {
  @Nested
  class OnSqlite extends LoadingContract {
    @Override
    Engine engine() {
      return Engine.SQLITE;
    }

    @Override
    String slowQuery() {
      return "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) AS i FROM n";
    }
  }

  @Nested
  class OnMariaDb extends LoadingContract {
    @Override
    Engine engine() {
      return Engine.MARIADB;
    }

    @Override
    String slowQuery() {
      return "SELECT id FROM entry WHERE SLEEP(100) = 0";
    }
  }

  @Nested
  class OnPostgres extends LoadingContract {
    @Override
    Engine engine() {
      return Engine.POSTGRESQL;
    }

    @Override
    String slowQuery() {
      return "SELECT pg_sleep(300)::text AS slept";
    }

    @Test
    void zonesTruthsAndBytesHaveTheirXmlForms() throws IOException {
      assertThat(
              rows(
                  "SELECT timestamptz '2026-03-01 00:30+02' AS at, true AS ok, 'one'::bytea AS b",
                  ""))
          .isEqualTo("at=2026-02-28T22:30:00Z,ok=true,b=b25l");
    }

    @Test
    void deadlockMayBeTriedAgain() {
      database.execute(
          "CREATE FUNCTION lose() RETURNS int LANGUAGE plpgsql AS 'BEGIN RAISE deadlock_detected; END'");

      assertThatExceptionOfType(RenderException.class)
          .isThrownBy(() -> rows("SELECT lose() AS a", ""))
          .matches(RenderException::isPassing);
    }

    @Test
    void lostOrRefusedConnectionIsAnOutageThatEnds() throws IOException {
      try (FaultProxy proxy = FaultProxy.to(engine().shared().port())) {
        connectTo(database.through(proxy));
        proxy.dropReplyTo("doomed");
        assertThatExceptionOfType(SourceDownException.class)
            .isThrownBy(() -> rows("SELECT 1 AS doomed", ""));

        proxy.refuse();
        assertThatExceptionOfType(SourceDownException.class)
            .isThrownBy(() -> rows("SELECT 1 AS one", ""))
            .matches(outage -> outage.source().equals("books"));

        proxy.resume();
        pool.getHikariConfigMXBean().setConnectionTimeout(60_000);
        assertThat(rows("SELECT 1 AS one", "")).isEqualTo("one=1");
      }
    }
  }
}
