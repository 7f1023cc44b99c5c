package dev.pdfprinter.app.cli.jobs;

import dev.pdfprinter.app.cli.command.CommandFailure;
import dev.pdfprinter.app.cli.command.Confirmation;
import dev.pdfprinter.app.cli.command.ExitStatus;
import dev.pdfprinter.app.cli.command.Invocation;
import dev.pdfprinter.app.cli.command.JsonOption;
import dev.pdfprinter.app.cli.command.OperatorCommand;
import dev.pdfprinter.app.cli.command.OperatorOption;
import dev.pdfprinter.app.operations.Actions;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.report.FilterWording;
import dev.pdfprinter.app.report.JobReport;
import dev.pdfprinter.app.report.Phrases;
import dev.pdfprinter.app.terminal.Progress;
import dev.pdfprinter.queue.operator.change.Action;
import dev.pdfprinter.queue.operator.change.Review;
import dev.pdfprinter.queue.operator.change.Shown;
import dev.pdfprinter.queue.operator.change.Tally;
import dev.pdfprinter.queue.operator.search.JobFilter;
import java.io.IOException;
import picocli.CommandLine.Mixin;

/** Changes jobs by ids at once, or by filter after saying how many and asking. */
abstract class JobsChangeCommand extends OperatorCommand {
  @Mixin FilterOptions filters;
  @Mixin Confirmation confirmation;
  @Mixin OperatorOption operator;
  @Mixin JsonOption json;

  private final String verb;
  private final String done;

  /** The words are such as "retry" and "Retried". */
  JobsChangeCommand(Invocation invocation, String verb, String done) {
    super(invocation);
    this.verb = verb;
    this.done = done;
  }

  abstract Action action(Actions actions) throws IOException;

  /** What to add to "This will retry 12 jobs". */
  String consequence() {
    return "";
  }

  /** Whether there is something to do even if no job meets the filter. */
  boolean worksWithoutJobs() {
    return false;
  }

  /** Whether the jobs are listed also when nobody is asked. */
  boolean alwaysLists() {
    return false;
  }

  /** Refuses a filter that cannot be what the operator meant. */
  void check(JobFilter filter) {
    if (filter.equals(JobFilter.ALL)) {
      throw new CommandFailure(
          ExitStatus.USAGE,
          "Name the jobs to %s, by their ids or by a filter such as --status or --batch."
              .formatted(verb));
    }
  }

  @Override
  protected final void run(Operations operations) throws IOException {
    JobFilter filter = filters.toFilter(operations);
    check(filter);
    Action action = action(operations.actions());
    Review review =
        filter.ids().isEmpty() && confirmation.asks()
            ? operations.changes().review(action, filter)
            : null;
    Tally tally = review == null ? operations.changes().preview(action, filter) : review.tally();
    if (!tally.jobs().isEmpty() && (review != null || alwaysLists())) {
      terminal.note(JobReport.list(tally.jobs()));
    }
    if (tally.changed() > 0 || worksWithoutJobs()) {
      if (tally.changed() > 0 && filter.ids().isEmpty()) {
        terminal.note(FilterWording.of(filter, operations.overviews().clock()));
        if (review != null && review.repeats() > 0) {
          terminal.note(Phrases.repeats(review.repeats()));
        }
        terminal.note(
            "This will %s %s%s."
                .formatted(verb, Phrases.count(tally.changed(), "job"), consequence()));
        confirmation.require(terminal, "Go on?");
      }
      try (Progress progress = terminal.progress(done, tally.changed())) {
        Shown shown = review == null ? null : review.shown();
        tally =
            operations.changes().apply(action, filter, shown, operator.get(), progress::advance);
      }
    }
    report(tally, filter);
  }

  private void report(Tally tally, JobFilter filter) {
    if (json.wanted()) {
      terminal.printJson(tally);
    } else {
      terminal.print(done + " " + Phrases.count(tally.changed(), "job") + ".");
      tally
          .skipped()
          .forEach(job -> terminal.note("Left job " + job.id() + " alone. " + job.reason()));
      long unlisted = tally.leftAlone() - tally.skipped().size();
      if (unlisted > 0) {
        terminal.note("Left " + Phrases.count(unlisted, "more job") + " alone.");
      }
    }
    if (tally.stale() > 0) {
      throw new CommandFailure(
          ExitStatus.FAILED,
          "%s changed while you were asked. Run the command again to see how things stand."
              .formatted(Phrases.count(tally.stale(), "job")));
    }
    if (tally.busy() > 0) {
      throw new CommandFailure(
          ExitStatus.FAILED,
          "Could not reach "
              + Phrases.count(tally.busy(), "busy job")
              + ". Try again in a moment.");
    }
    if (tally.refused() > 0 && !filter.ids().isEmpty()) {
      throw new CommandFailure(
          ExitStatus.FAILED,
          "Could not " + verb + " " + Phrases.count(tally.refused(), "job") + ".");
    }
  }
}
