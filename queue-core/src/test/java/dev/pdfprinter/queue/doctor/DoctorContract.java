package dev.pdfprinter.queue.doctor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pdfprinter.queue.worker.WorkerContract;
import dev.pdfprinter.testservers.Engine;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

public abstract class DoctorContract extends WorkerContract {
  @Test
  void soundDatabasePassesAndNoRealJobIsTouched() {
    long real = insert("<real/>", "priority", Integer.MAX_VALUE);
    insert("<doctor/>", "lane", 9, "created_at", Instant.now().minus(Duration.ofDays(1)));

    List<Finding> findings = new DatabaseDoctor(database).examine();

    assertThat(findings)
        .allMatch(Finding::passed)
        .extracting(Finding::check)
        .containsExactly("schema", "claims", "text", "fencing");
    assertThat(values("SELECT id AS v FROM job_queue")).containsExactly(Long.toString(real));
    assertThat(count("job_queue WHERE status = 'NEW' AND attempts = 0 AND claim_token IS NULL"))
        .isOne();
    assertThat(count("job_event")).isZero();
  }

  @Test
  void liveWorkerNeitherTakesItsRowsNorWaitsForThem() {
    try (var rows = new TestRows(database)) {
      long real = insert("<real/>");

      drain(this::mail);

      assertThat(dots).containsExactly(real + " a@example.com");
      assertThat(count("job_queue WHERE id IN (?) AND attempts = 0", rows.ids())).isEqualTo(2);
    }
  }

  @Test
  void missingSchemaIsTheOnlyFinding() {
    database = open(engine.shared().newDatabase());

    assertThat(failures()).singleElement().asString().contains("schema: ", "db migrate");
  }

  @Test
  void whatAnOldTableCannotDoIsFound() {
    assumeTrue(engine == Engine.MARIADB);
    login = engine.shared().newDatabase();
    login.execute(
        """
        CREATE TABLE job_queue (id INT, content TEXT, status VARCHAR(20), thread_name VARCHAR(60),
          CONSTRAINT old_statuses CHECK (status IN ('NEW', 'FINISHED', 'ERROR'))) CHARSET latin1
        """);
    use(login);

    assertThat(failures())
        .satisfiesExactly(
            text -> assertThat(text).contains("text: ", "widen-content"),
            fencing -> assertThat(fencing).contains("fencing: ", "old_statuses"));
    assertThat(count("job_queue")).isZero();

    login.execute("ALTER TABLE job_queue ENGINE = MyISAM");
    assertThat(failures().get(0)).contains("claims: ", "row locks");
  }

  private List<String> failures() {
    return new DatabaseDoctor(database)
        .examine().stream()
            .filter(finding -> !finding.passed())
            .map(finding -> finding.check() + ": " + finding.detail())
            .toList();
  }
}
