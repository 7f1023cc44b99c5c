package dev.pdfprinter.app.cli.database;

import dev.pdfprinter.app.archive.ForgottenJob;
import dev.pdfprinter.app.cli.command.CommandFailure;
import dev.pdfprinter.app.cli.command.Confirmation;
import dev.pdfprinter.app.cli.command.ExitStatus;
import dev.pdfprinter.app.cli.command.Invocation;
import dev.pdfprinter.app.cli.command.JsonOption;
import dev.pdfprinter.app.cli.command.OperatorCommand;
import dev.pdfprinter.app.cli.command.OperatorOption;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.report.Phrases;
import dev.pdfprinter.app.terminal.Table;
import dev.pdfprinter.queue.operator.change.Tally;
import dev.pdfprinter.queue.operator.search.JobFilter;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "restored",
    description = "After a restore from a backup, list the jobs that were stored or mailed since.",
    footer = {"  pdf-printer db restored", "  pdf-printer db restored --cancel"})
final class DbRestoredCommand extends OperatorCommand {
  private static final int DIGITS_IN_A_PDFS_NAME = 12;

  @Option(
      names = "--cancel",
      description = "Cancel those that were mailed and would be mailed again.")
  private boolean cancel;

  @Mixin Confirmation confirmation;
  @Mixin OperatorOption operator;
  @Mixin JsonOption json;

  DbRestoredCommand(Invocation invocation) {
    super(invocation);
  }

  @Override
  protected void run(Operations operations) {
    List<ForgottenJob> jobs =
        operations
            .archive()
            .forgottenJobs()
            .orElseThrow(
                () ->
                    new CommandFailure(ExitStatus.FAILED, "No mail is held because of a restore."));
    if (cancel) {
      cancel(
          operations,
          jobs.stream().filter(ForgottenJob::wouldBeMailedTwice).map(ForgottenJob::id).toList());
    } else if (json.wanted()) {
      terminal.printJson(jobs);
    } else {
      terminal.print(table(jobs));
    }
  }

  private static Table table(List<ForgottenJob> jobs) {
    var table =
        new Table("ID", "CREATED (UTC)", "REFERENCE", "MAILED", "STATUS NOW", "PDF'S NAME ENDS IN");
    for (ForgottenJob job : jobs) {
      table.row(
          job.id(),
          Phrases.time(job.createdAt()),
          job.reference(),
          job.mailed().name().toLowerCase(Locale.ROOT).replace('_', ' '),
          job.status() == null
              ? "not in the queue"
              : job.status() + (job.unprinted() ? ", unprinted" : ""),
          job.sha256().substring(0, DIGITS_IN_A_PDFS_NAME) + ".pdf");
    }
    return table;
  }

  private void cancel(Operations operations, List<Long> ids) {
    var tally = new Tally(0, 0, 0, 0, List.of(), List.of());
    if (!ids.isEmpty()) { // A filter without ids would take every job.
      terminal.note(
          "This will cancel "
              + Phrases.count(ids.size(), "job")
              + " whose mail went out after the backup.");
      confirmation.require(terminal, "Go on?");
      tally =
          operations
              .changes()
              .apply(
                  operations.actions().cancel(),
                  JobFilter.builder().ids(ids).build(),
                  operator.get());
    }
    if (json.wanted()) {
      terminal.printJson(tally);
    } else {
      terminal.print("Cancelled " + Phrases.count(tally.changed(), "job") + ".");
    }
    if (tally.busy() > 0) {
      throw new CommandFailure(
          ExitStatus.FAILED,
          "Could not reach "
              + Phrases.count(tally.busy(), "busy job")
              + ". Run this again before you resume.");
    }
  }
}
