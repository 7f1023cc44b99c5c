package dev.pdfprinter.queue.doctor;

import static dev.pdfprinter.queue.doctor.Trial.require;

import dev.pdfprinter.queue.Checkpoint;
import dev.pdfprinter.queue.Children;
import dev.pdfprinter.queue.Effect;
import dev.pdfprinter.queue.EffectState;
import dev.pdfprinter.queue.ErrorCode;
import dev.pdfprinter.queue.JobStatus;
import dev.pdfprinter.queue.QueueException;
import dev.pdfprinter.queue.claim.Claim;
import dev.pdfprinter.queue.database.Sql;
import dev.pdfprinter.queue.lease.Lease;
import dev.pdfprinter.queue.lease.LeaseReaper;
import dev.pdfprinter.queue.operator.search.JobSearch;
import dev.pdfprinter.queue.outage.AttemptRefunds;
import dev.pdfprinter.queue.progress.JobUpdate;
import dev.pdfprinter.queue.split.FileSplit;
import dev.pdfprinter.queue.split.Parts;
import dev.pdfprinter.queue.split.RowSplit;
import dev.pdfprinter.queue.submit.Answers;
import dev.pdfprinter.queue.submit.NewJob;
import dev.pdfprinter.queue.submit.Producer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** A job's way through a worker. */
final class JobTrials {
  static final List<Trial> ALL =
      List.of(
          Trial.ofEither("submitting", JobTrials::submitAndWait),
          Trial.ofEither("large content", JobTrials::storeLargeContent),
          Trial.ofWorker("claim order", JobTrials::claimInOrder),
          Trial.ofWorker("checkpoints and marks", JobTrials::storeAndSend),
          Trial.ofWorker("outcomes", JobTrials::endInEveryWay),
          Trial.ofWorker("takeover", JobTrials::takeOver),
          Trial.ofWorker("splitting a job", JobTrials::splitJob),
          Trial.ofEither("splitting a file", JobTrials::splitFile));

  private JobTrials() {}

  private static void submitAndWait(Scratch scratch) {
    NewJob job = NewJob.of(Scratch.CONTENT).key(scratch.name).notBefore(Scratch.LONG_AGO);
    List<Producer.Submitted> twice = Producer.enqueue(scratch.database, List.of(job, job));
    require(
        twice.get(1).equals(new Producer.Submitted(twice.get(0).id(), true)),
        "A repeated dedupe_key made a second job. The column needs its unique index.");
    require(
        scratch.row(twice.get(0).id()).runAt().equals(Scratch.LONG_AGO),
        "run_at came back as another time.");

    long ended = scratch.delivered();
    try (var answers = new Answers(scratch.database)) {
      require(
          answers.await(ended, Duration.ofSeconds(20)).isPresent(),
          "Waiting for a finished job gave no answer.");
    }
  }

  private static void storeLargeContent(Scratch scratch) {
    String content = "<doctor>" + Scratch.TEXT.repeat(10_000) + "</doctor>";
    long id = scratch.job(JobStatus.NEW, "content", content);
    require(
        new JobSearch(scratch.database).xml(id).orElse("").equals(content),
        "Large non-ASCII content came back changed. For an adopted table, see `db sql widen-content`.");
  }

  private static void claimInOrder(Scratch scratch) {
    var worker = new ScratchWorker(scratch);
    Instant tomorrow = scratch.database.read(Sql::now).plus(Duration.ofDays(1));
    for (int priority = 10; priority < 20; priority++) {
      scratch.job(JobStatus.NEW, "lane", worker.laneId, "priority", priority, "run_at", tomorrow);
    }
    long oldest = worker.waiting(0);
    long urgent = worker.waiting(1);
    List<Long> order =
        Stream.of(worker.claim(5), worker.claim(5))
            .flatMap(List::stream)
            .map(Claim::jobId)
            .toList();
    require(
        order.equals(List.of(urgent, oldest)),
        "Jobs were claimed out of order, or before their time.");
    require(worker.claimer.held().size() == 2, "The claimed jobs do not name their worker.");

    worker.waiting(0);
    long newest = worker.waiting(0);
    List<Claim> onTrial =
        worker.claimer.claim(Map.of(worker.lane, 1), Map.of(), any -> true).claims();
    require(
        onTrial.size() == 1 && onTrial.get(0).jobId() == newest,
        "The newest job could not be claimed.");

    long unreadable = worker.waiting(2);
    scratch.update(
        "INSERT INTO job_recipient (job_id, address, mailbox, state) VALUES (?, '-', '-', 'UNREADABLE')",
        unreadable);
    require(worker.claim(1).isEmpty(), "A job that cannot be read was handed out.");
  }

  private static void storeAndSend(Scratch scratch) {
    var worker = new ScratchWorker(scratch);
    Claim claim = worker.take();
    long id = claim.jobId();
    require(
        Scratch.CONTENT.equals(claim.content()),
        "The claimed content differs from what was inserted.");
    var stored =
        new Checkpoint(
            Scratch.TEXT, scratch.pathOf(id), "file:/", Scratch.DIGEST, Scratch.TEXT.repeat(1000));
    Function<EffectState, List<Effect>> mail =
        state ->
            List.of(
                new Effect(
                    scratch.address,
                    state,
                    scratch.messageIdOf(id),
                    Scratch.TEXT,
                    null,
                    Scratch.DIGEST,
                    worker.lane.scope()));

    worker.write(worker.update(claim).runsAlone());
    worker.write(worker.update(claim).dropCheckpoint().withdrawFromPaper());
    worker.write(
        worker
            .update(claim)
            .checkpoint(Scratch.DIGEST, stored)
            .effects(mail.apply(EffectState.PENDING)));
    worker.write(worker.update(claim).handBack());
    Claim resumed =
        worker.claim(1).stream()
            .findAny()
            .orElseThrow(
                () -> new QueueException("A job that was handed back was not claimed again."));
    require(stored.equals(resumed.checkpoint()), "The checkpoint came back changed.");

    require(
        !worker.tryToWrite(worker.update(claim).effects(mail.apply(EffectState.SENDING))),
        "A worker that had lost its job was allowed to send.");
    worker.write(worker.update(resumed).effects(mail.apply(EffectState.SENDING)));
    worker.write(worker.update(resumed).effects(mail.apply(EffectState.SENT)));
    require(
        !worker.tryToWrite(worker.update(resumed).effects(mail.apply(EffectState.SENDING))),
        "A second copy was allowed.");
    worker.write(worker.update(resumed).finish().insert(NewJob.of(Scratch.CONTENT), worker.laneId));
    scratch.requireStatus(id, JobStatus.FINISHED, "its mail");
  }

  private static void endInEveryWay(Scratch scratch) {
    var worker = new ScratchWorker(scratch);
    Duration day = Duration.ofDays(1);
    worker.write(worker.update(worker.take()).retry(ErrorCode.MAIL_FAILED, Scratch.TEXT, day));
    worker.write(worker.update(worker.take()).postpone(day));

    Claim failing = worker.take();
    worker.write(worker.update(failing).fail(ErrorCode.UPLOAD_FAILED, Scratch.TEXT.repeat(100)));
    scratch.requireStatus(failing.jobId(), JobStatus.ERROR, "a failure");

    Claim deleted = worker.take();
    scratch.update("DELETE FROM job_queue WHERE id = ?", deleted.jobId());
    require(
        !worker.tryToWrite(worker.update(deleted).finish()),
        "A job that was deleted could be finished.");

    worker.write(new JobUpdate(worker.take().token(), scratch.name).handBack());
    var refunds = new AttemptRefunds(scratch.database, scratch.name, () -> {});
    refunds.owe(Set.of(failing.jobId()), Scratch.TEXT);
    refunds.runOnce();
    scratch.requireStatus(failing.jobId(), JobStatus.NEW, "an outage");
  }

  private static void takeOver(Scratch scratch) {
    var dead = new ScratchWorker(scratch);
    Claim orphan = dead.take();
    Claim killer = dead.take();
    dead.write(dead.update(killer).runsAlone());
    var reaper = new LeaseReaper(scratch.database, Lease.forDryRun(scratch.name), 1);
    reaper.runOnce();
    require(
        scratch.row(orphan.jobId()).status().isRunning(), "A job was taken from a live worker.");

    scratch.update(
        "UPDATE job_worker SET lease_until = ? WHERE id = ?",
        Scratch.LONG_AGO,
        dead.lease.workerId());
    reaper.runOnce();
    reaper.forgetLostWorkers();
    scratch.requireStatus(orphan.jobId(), JobStatus.NEW, "its worker's death");
    scratch.requireStatus(killer.jobId(), JobStatus.ERROR, "killing its worker");
    require(
        !dead.tryToWrite(dead.update(orphan).finish()),
        "A worker could finish a job that it had lost.");

    dead.heartbeat.runOnce();
    require(dead.claim(1).size() == 1, "A dead worker's job was not claimed again.");
    require(reaper.takeOverFrom(dead.lease.workerId()), "A killed worker kept its lease.");
    scratch.requireStatus(orphan.jobId(), JobStatus.NEW, "a kill of its worker");
  }

  private static void splitJob(Scratch scratch) {
    Claim parent = new ScratchWorker(scratch).take();
    require(
        new RowSplit(scratch.database, parent).complete(parts(scratch)).isEmpty(),
        "A split was refused.");
    Children children = scratch.row(parent.jobId()).children();
    require(
        children != null && children.waiting() == 2,
        "A job of two documents did not get two children.");
  }

  private static void splitFile(Scratch scratch) {
    var split = new FileSplit(scratch.database, parts(scratch), scratch.name, done -> {});
    NewJob parent = NewJob.of(split.parentContent());
    if (!(split.submit(parent, false) instanceof FileSplit.Enqueued run)) {
      throw new QueueException("A new file was taken for a repeat.");
    }
    require(split.submit(parent, false) instanceof FileSplit.Repeated, "A file was split twice.");
    scratch.update("UPDATE job_queue SET status = 'CANCELLED' WHERE parent_id = ?", run.parentId());
    require(
        split.submit(parent, scratch.name, scratch.name) instanceof FileSplit.Enqueued,
        "A file could not be submitted again under a key.");
  }

  static Parts parts(Scratch scratch) {
    return new Parts(scratch.name, "none", List.of("<first/>", Scratch.CONTENT), scratch.name);
  }
}
