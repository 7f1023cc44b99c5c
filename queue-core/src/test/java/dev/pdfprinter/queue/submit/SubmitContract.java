package dev.pdfprinter.queue.submit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.pdfprinter.queue.JobStatus;
import dev.pdfprinter.queue.QueueContract;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.database.DatabaseSettings;
import dev.pdfprinter.queue.submit.Producer.Submitted;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Java producers: inserting in their own transaction, and waiting for the answer. */
public abstract class SubmitContract extends QueueContract {
  private static final Duration LONG = Duration.ofMinutes(2);

  @Test
  void jobExistsOnlyIfTheCallersTransactionCommits() throws SQLException {
    Instant noon = Instant.parse("2031-03-04T12:00:00Z");
    try (Connection own = login.connect()) {
      own.setAutoCommit(false);
      Producer.enqueue(own, NewJob.of("<undone/>"));
      own.rollback();
      NewJob job =
          NewJob.of("<kept>'請求書'</kept>")
              .type("letter")
              .to("a@example.com")
              .batch("März")
              .priority(7)
              .notBefore(noon);
      long id = Producer.enqueue(own, job).id();
      own.commit();

      assertThat(List.of("content", "doc_type", "recipients", "batch", "priority", "status"))
          .map(name -> column(id, name))
          .containsExactly("<kept>'請求書'</kept>", "letter", "a@example.com", "März", "7", "NEW");
    }
    assertThat(count("job_queue")).isOne();
    assertThat(count("job_queue WHERE run_at = ?", noon)).isOne();
  }

  @Test
  void repeatedKeyGivesTheFirstJobAndLeavesTheTransactionUsable() throws SQLException {
    long first = insert("<first/>", "dedupe_key", "a");
    try (Connection own = login.connect()) {
      own.setAutoCommit(false);

      assertThat(Producer.enqueue(own, NewJob.of("<again/>").key("a")))
          .isEqualTo(new Submitted(first, true));
      assertThat(Producer.enqueue(own, NewJob.of("<other/>").key("A")).repeated()).isFalse();
      own.commit();
    }
    assertThat(values("SELECT content AS v FROM job_queue ORDER BY id"))
        .containsExactly("<first/>", "<other/>");
  }

  @Test
  void valueTooLongForItsColumnIsRefusedByName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> NewJob.of("<a/>").key("k".repeat(201)))
        .withMessageContaining("dedupe_key holds 200");
  }

  @Test
  void answerThatCameBeforeTheWaitIsFound() {
    long id =
        insert("<a/>", "status", "ERROR", "error_code", "INVALID_XML", "error_message", "No.");

    assertThat(closing(new Answers(database)).await(id, LONG))
        .contains(new Answer(id, JobStatus.ERROR, null, "INVALID_XML", "No."));
  }

  @Test
  void timeoutLeavesTheJobAsItIs() {
    long id = insert("<a/>");

    assertThat(closing(new Answers(database)).await(id, Duration.ofMillis(50))).isEmpty();
    assertThat(status(id)).isEqualTo(JobStatus.NEW);
  }

  @Test
  void thousandWaitersShareOneConnection() {
    insertMany(1_000, null);
    var oneConnection =
        new DatabaseSettings(login.url(), login.user(), login.password(), null, 1, LONG);
    Answers answers = closing(new Answers(closing(Database.open(oneConnection))));
    List<CompletableFuture<Optional<Answer>>> waiting =
        values("SELECT id AS v FROM job_queue").stream()
            .map(id -> answers.whenEnded(Long.parseLong(id), LONG))
            .toList();
    assertThat(waiting).noneMatch(CompletableFuture::isDone);

    update("UPDATE job_queue SET status = 'FINISHED', document_url = 'file:/a.pdf'");

    assertThat(waiting)
        .map(answer -> answer.join().orElseThrow().documentUrl())
        .hasSize(1_000)
        .containsOnly("file:/a.pdf");
  }
}
