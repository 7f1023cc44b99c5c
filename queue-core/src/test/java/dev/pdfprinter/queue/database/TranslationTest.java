package dev.pdfprinter.queue.database;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The text that is sent, where no server that a test can start would show it. */
class TranslationTest {
  private final Dialect oracle = Dialect.ofUrl("jdbc:oracle:thin:@//db.example.com/billing");
  private final Dialect sqlServer = Dialect.ofUrl("jdbc:sqlserver://db.example.com");
  private final Dialect mySql = Dialect.ofUrl("jdbc:mysql://db.example.com/billing");

  @Test
  void oracleGetsNoLimitBesideALock() {
    String locking = "SELECT id FROM job_queue {locking} ORDER BY id {limit} {skip-locked}";

    assertThat(oracle.translate(locking))
        .isEqualToNormalizingWhitespace(
            "SELECT id FROM job_queue ORDER BY id FOR UPDATE SKIP LOCKED");
    assertThat(oracle.bindsLimit(locking)).isFalse();
    assertThat(oracle.translate(oracle.claim())).doesNotContain("ROWNUM", "FETCH");
  }

  @Test
  void sqlServerIsMadeToSeekWhenItWritesJobsById() {
    assertThat(sqlServer.translate("UPDATE job_queue\n SET lane = 2\n WHERE id IN (?)"))
        .isEqualToNormalizingWhitespace(
            "UPDATE job_queue SET lane = 2 FROM job_queue WITH (FORCESEEK) WHERE id IN (?)");
    assertThat(sqlServer.translate("DELETE FROM job_queue WHERE id = ?"))
        .isEqualTo("DELETE FROM job_queue FROM job_queue WITH (FORCESEEK) WHERE id = ?");
    assertThat(sqlServer.translate("DELETE FROM job_event WHERE id = ?")).doesNotContain("SEEK");
  }

  @Test
  void sqlServerReadsANewIdThroughATableVariable() {
    assertThat(sqlServer.selectingNewId("INSERT INTO job_queue (content) VALUES (?)").orElseThrow())
        .contains("(content) OUTPUT inserted.id INTO @made VALUES (?);")
        .endsWith("SELECT id FROM @made");
  }

  @Test
  void mySqlKeepsVerifiedTlsOffLoopback() {
    assertThat(mySql.driverUrl("jdbc:mysql://db.example.com/billing"))
        .isEqualTo("jdbc:mariadb://db.example.com/billing");
    assertThat(mySql.driverUrl("jdbc:mysql://localhost.example.com/billing")).doesNotContain("?");
    assertThat(mySql.driverUrl("jdbc:mysql://localhost/billing?sslMode=REQUIRED"))
        .doesNotContain("disable");
    assertThat(mySql.driverUrl("jdbc:mysql://db/a?useSSL=true")).endsWith("?useSSL=true");
    assertThat(mySql.driverUrl("jdbc:mysql://db/a?useSSL=true&verifyServerCertificate=false"))
        .contains("?sslMode=trust");
  }
}
