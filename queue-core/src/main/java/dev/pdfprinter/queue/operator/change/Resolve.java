package dev.pdfprinter.queue.operator.change;

import dev.pdfprinter.queue.ErrorCode;
import dev.pdfprinter.queue.JobStatus;
import dev.pdfprinter.queue.Recipient;
import dev.pdfprinter.queue.RecipientState;
import dev.pdfprinter.queue.database.Sql;
import dev.pdfprinter.queue.database.Width;
import dev.pdfprinter.queue.history.EventKind;
import dev.pdfprinter.queue.operator.search.Job;
import dev.pdfprinter.queue.operator.search.JobRows;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

final class Resolve extends Action {
  // Without its token, a mark is out of reach of a reply that comes late.
  private static final String SETTLE =
      """
      UPDATE job_recipient
         SET state = 'SENT', mark_token = NULL, reply = ?, updated_at = {now}
       WHERE job_id IN (?) AND state IN ('SENDING', 'IN_DOUBT')
      """;

  Resolve() {
    super("resolved", JobStatus.ERROR);
  }

  @Override
  boolean isChoosy() {
    return true;
  }

  @Override
  Optional<String> objection(Job job) {
    return endedInDoubt(job) || !inDoubt(job).isEmpty()
        ? Optional.empty()
        : Optional.of("None of its mail is in doubt. Retry, resend or cancel it.");
  }

  @Override
  void apply(Sql sql, List<Job> jobs, String operator) throws SQLException {
    sql.update(SETTLE, Width.MESSAGE.fit("Marked as sent by " + operator + "."), idsOf(jobs));
    // Read again, for a late reply may have settled a mark the other way just before.
    List<Job> settled = JobRows.read(sql, idsOf(jobs));
    Moves.finish(sql, settled.stream().filter(Resolve::isComplete).toList());
    Moves.runAgain(sql, settled.stream().filter(job -> !isComplete(job)).toList());
    writeHistory(sql, jobs, EventKind.RESOLVED, operator, Resolve::describe);
  }

  private static boolean endedInDoubt(Job job) {
    return ErrorCode.MAIL_IN_DOUBT.name().equals(job.errorCode());
  }

  /** When this is not certain, a worker looks at the job again, and mails only who lacks it. */
  private static boolean isComplete(Job job) {
    List<Recipient> mail = job.mail();
    return endedInDoubt(job)
        && !mail.isEmpty()
        && mail.stream().allMatch(to -> to.state() == RecipientState.SENT);
  }

  private static List<String> inDoubt(Job job) {
    return job.mail().stream()
        .filter(to -> to.state().isInDoubt())
        .map(Recipient::address)
        .toList();
  }

  private static String describe(Job job) {
    List<String> addresses = inDoubt(job);
    return addresses.isEmpty()
        ? "The mail server's reply had come late."
        : "Marked as sent to " + String.join(", ", addresses) + ".";
  }
}
