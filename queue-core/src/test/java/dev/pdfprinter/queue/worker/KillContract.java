package dev.pdfprinter.queue.worker;

import static dev.pdfprinter.queue.JobStatus.FINISHED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.pdfprinter.queue.database.Sql;
import dev.pdfprinter.queue.lease.Lease;
import dev.pdfprinter.queue.lease.LeaseReaper;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Workers that are killed beside others. Their lease is an hour, so only their file can help. */
public abstract class KillContract extends WorkerContract {
  private Path folder = Path.of("");

  @BeforeEach
  void useFolder(@TempDir Path temporary) {
    folder = temporary;
  }

  private WorkerProcess childAtTheDotOf(long id) throws IOException {
    WorkerProcess child = closing(new WorkerProcess(login, folder));
    await("the child has sent the dot").until(() -> child.said().contains("dot " + id));
    return child;
  }

  /** The job's row is locked meanwhile, so the reply cannot be committed. */
  private void killAfterTheReply(WorkerProcess child, long id) {
    database.transaction(sql -> killUnderLock(sql, child, id));
    assertThat(recipients(id)).containsExactly("a@example.com SENDING");
  }

  private static boolean killUnderLock(Sql sql, WorkerProcess child, long id) throws SQLException {
    sql.update("UPDATE job_queue SET priority = 1 WHERE id = ?", id);
    try (child) {
      child.letOneJobGoOn();
      await("the child has the reply").until(() -> child.said().contains("ended " + id));
      return true;
    } catch (IOException failure) {
      throw new IllegalStateException(failure);
    }
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  private LocalRecovery recovery() {
    return recoveryIn(folder);
  }

  private LocalRecovery recoveryIn(Path files) {
    var lease = new Lease("other", Duration.ofMinutes(1));
    return new LocalRecovery(database, new LeaseReaper(database, lease, 1), files);
  }

  @Test
  void successorRecordsTheLastReplyAndFinishesTheJob() throws IOException {
    long id = insert(WorkerProcess.AWAITS_REPLY);
    killAfterTheReply(childAtTheDotOf(id), id);

    drain(options("w").localFolder(folder), this::mail);

    assertThat(status(id)).isEqualTo(FINISHED);
    assertThat(column(id, "attempts")).isEqualTo("1");
    assertThat(dots).isEmpty();
    assertThat(values("SELECT reply AS v FROM job_recipient")).containsExactly("Grüße");
    assertThat(values("SELECT digest AS v FROM job_recipient")).containsExactly("ab12");
    assertThat(count("job_worker")).isZero();
    assertThat(files()).isEmpty();
  }

  @Test
  void siblingTakesOverFromTheDeadButNotFromTheFrozen() throws Exception {
    long id = insert(WorkerProcess.WAITS);
    WorkerProcess child = closing(new WorkerProcess(login, folder));
    await("its stage is written").until(() -> !column(id, "stage").isEmpty());
    Running sibling = start(options("w").localFolder(folder), this::mail);
    await("the sibling is ready").until(sibling.worker()::isReady);

    child.signal("STOP");
    assertThat(recovery().runOnce()).isFalse();
    assertThat(count("job_worker")).isEqualTo(2);
    child.close();

    awaitStatus(id, FINISHED);
    assertThat(dots).hasSize(1);
    assertThat(values("SELECT name AS v FROM job_worker")).containsExactly("w");
  }

  @Test
  void copyOfALiveWorkersFileTakesNothingFromIt(@TempDir Path restored) throws IOException {
    long id = insert(WorkerProcess.AWAITS_REPLY);
    WorkerProcess child = childAtTheDotOf(id);
    Path file = files().get(0);
    Files.copy(file, restored.resolve(file.getFileName()));

    assertThat(recoveryIn(restored).runOnce()).isFalse();

    child.letOneJobGoOn();
    awaitStatus(id, FINISHED);
    assertThat(column(id, "lost_leases")).isEqualTo("0");
  }

  @Test
  void earlierRefusalNeverClearsALaterMark() throws IOException {
    long id = insert(WorkerProcess.AWAITS_SECOND_REPLY);
    childAtTheDotOf(id).close();

    drain(options("w").localFolder(folder), this::mail);

    assertThat(column(id, "error_code")).endsWith("_IN_DOUBT");
    assertThat(dots).isEmpty();
  }

  @Test
  void damagedFileFromAnotherMachineChangesNothingAndIsRemovedLater() throws IOException {
    long id = insert(WorkerProcess.AWAITS_REPLY);
    killAfterTheReply(childAtTheDotOf(id), id);
    Path left = files().get(0);
    try (var file = new RandomAccessFile(left.toFile(), "rw")) {
      String origin = file.readUTF();
      var records = new byte[(int) (file.length() - file.getFilePointer())];
      file.readFully(records);
      records[records.length - 1] ^= 1;
      file.seek(0);
      file.writeUTF("not " + origin);
      file.write(records);
    }
    LocalRecovery recovery = recovery();

    assertThat(recovery.runOnce()).isFalse();
    assertThat(left).exists();
    Files.setLastModifiedTime(left, FileTime.from(Instant.EPOCH));
    assertThat(recovery.runOnce()).isFalse();

    assertThat(left).doesNotExist();
    assertThat(recipients(id)).containsExactly("a@example.com SENDING");
    assertThat(status(id).isRunning()).isTrue();
  }

  @Test
  void fileForgetsAnAddressOnceTheDatabaseHasTheReply() throws IOException {
    long id = insert(WorkerProcess.AWAITS_REPLY);
    childAtTheDotOf(id).letOneJobGoOn();
    awaitStatus(id, FINISHED);

    Path file = files().get(0);
    await("the address is gone")
        .until(() -> !Files.readString(file, StandardCharsets.ISO_8859_1).contains("example.com"));
  }

  @Test
  void workerRunsWithoutItsFolder() {
    long id = insert("<a/>");

    drain(options("w").localFolder(folder.resolve("missing")), this::mail);

    assertThat(status(id)).isEqualTo(FINISHED);
  }
}
