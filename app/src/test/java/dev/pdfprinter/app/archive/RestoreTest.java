package dev.pdfprinter.app.archive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.testservers.Engine;
import dev.pdfprinter.testservers.mail.Step;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

class RestoreTest extends Site {
  private static final String HELD = "job_pause WHERE scope = 'MAIL'";

  @OnBothDatabases
  void aRestoredQueueHoldsItsMailAndSaysWhatWentOutSince(Engine engine) throws Exception {
    open(engine);
    insert("before@example.com");
    drain();
    long mailed = insert(ANN);
    long refused = insert(BOB);
    backUp();
    long lost = insert("lost@example.com");
    smtp.on(Step.RCPT).to(BOB).reply("550 5.1.1 No such user");
    drain();
    smtp.behave();

    restore();
    drain();

    assertThat(smtp.count()).isEqualTo(3);
    assertThat(run("status").out())
        .contains("gone back in time", "since: 2, 3, 4.", "resume --mail");
    assertThat(run("db", "restored").succeeded().out())
        .containsPattern(mailed + " .* yes +NEW")
        .containsPattern(refused + " .* not seen +NEW")
        .containsPattern(lost + " .* yes +not in the queue");

    run("db", "restored", "--cancel", "--yes").succeeded();
    run("resume", "--mail").succeeded();
    assertThat(run("status").out()).doesNotContain("held");
    drain();
    assertThat(List.of(smtp.copiesTo(ANN), smtp.copiesTo(BOB))).containsOnly(1L);

    restore();
    assertThat(run("status").out())
        .as("the same backup again, and no worker yet")
        .contains("gone back in time");
  }

  @OnBothDatabases
  void aRestoreUnderRunningWorkersMailsNobodyAgain(Engine engine) throws Exception {
    open(engine);
    startWorker();
    startWorker();
    run("pause").succeeded();
    IntStream.range(0, 10).forEach(n -> insert(n + "@example.com"));
    backUp();
    login.execute("DELETE FROM backup_job_pause");
    run("resume").succeeded();
    until("all are finished", () -> count("job_queue WHERE status = 'FINISHED'") == 10);

    restore();

    until(
        "all wait with their PDFs",
        () ->
            count(HELD) == 1
                && count("job_queue WHERE status = 'NEW' AND document_url IS NOT NULL") == 10);
    stopWorkers();
    assertThat(smtp.count()).isEqualTo(10);
    assertThat(run("db", "restored", "--cancel", "--yes").out()).contains("Cancelled 10 jobs.");
  }

  @OnBothDatabases
  void resumingAQueueThatWasPausedForTheRestoreLeavesTheMailHeld(Engine engine) throws Exception {
    open(engine);
    insert(ANN);
    backUp();
    drain();
    restore();
    run("pause").succeeded();
    assertThat(run("status").out()).contains("resume --mail");

    assertThat(run("resume").succeeded().out()).contains("Resumed", "Still paused: the mail");
    assertThat(run("resume").succeeded().out()).contains("no pause", "Still paused: the mail");
    drain();

    assertThat(smtp.count()).isOne();
    assertThat(count("job_pause")).isOne();
  }

  @OnBothDatabases
  void aBackupFromBeforeTheFirstWorkerIsNoticedToo(Engine engine) throws Exception {
    open(engine);
    insert(ANN);
    backUp();
    drain();

    restore();
    drain();

    assertThat(smtp.count()).isOne();
    assertThat(run("status").out()).contains("does not remember", "since: 1.");
  }

  @OnBothDatabases
  void theLastJobsThatAKilledWorkerStoredMayHaveBeenMailed(Engine engine) throws Exception {
    open(engine);
    insert(ANN);
    backUp();
    drain();
    for (Path entry : filesIn(archive.resolve(".pdf-printer/journal"))) {
      Files.write(
          entry,
          Files.readAllLines(entry).stream().filter(line -> line.startsWith("STORED")).toList());
    }

    restore();

    assertThat(run("db", "restored").succeeded().out()).containsPattern("perhaps +NEW");
  }

  @OnBothDatabases
  void aCopyThatNobodyMarkedIsHeldAndLeavesTheJournalAlone(Engine engine) throws Exception {
    open(engine);
    insert(ANN);
    drain();
    backUp();
    insert(BOB);
    drain();
    List<Path> journal = filesIn(archive.resolve(".pdf-printer"));

    restore();
    insert("new@example.com");
    drain();

    assertThat(count(HELD)).isOne();
    assertThat(filesIn(archive.resolve(".pdf-printer"))).isEqualTo(journal);
  }

  @OnBothDatabases
  void neitherManyWorkersNorOneKilledBetweenItsTwoWritesRaiseAnAlarm(Engine engine) {
    open(engine);
    for (int round = 1; round <= 2; round++) {
      IntStream.range(0, 4).forEach(n -> startWorker());
      IntStream.range(0, 20).forEach(n -> insert(n + "@example.com"));
      until(
          "all are finished",
          () -> count("job_queue WHERE status <> 'FINISHED'") == 0 || count(HELD) > 0);
      stopWorkers();
      login.execute(
          "UPDATE job_fact SET fact = CAST(CAST(fact AS integer) + 1 AS text) WHERE name = 'counter'");
    }

    assertThat(run("status").out()).doesNotContain("held");
    assertThat(smtp.count()).isEqualTo(40);
  }
}
