package dev.pdfprinter.app.cli.jobs;

import dev.pdfprinter.app.cli.command.CommandFailure;
import dev.pdfprinter.app.cli.command.ExitStatus;
import dev.pdfprinter.app.cli.command.FailureReport;
import dev.pdfprinter.app.cli.command.Invocation;
import dev.pdfprinter.app.cli.command.JsonOption;
import dev.pdfprinter.app.cli.command.OperatorCommand;
import dev.pdfprinter.app.cli.command.OutputFile;
import dev.pdfprinter.app.operations.JobsZip;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.report.Phrases;
import dev.pdfprinter.app.terminal.Progress;
import dev.pdfprinter.queue.operator.search.JobFilter;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "export",
    description = "Write a zip of jobs' archived files, purged jobs included, with an index.",
    footer = {"  pdf-printer jobs export --batch 2026-03 -o 2026-03.zip"})
final class JobsExportCommand extends OperatorCommand {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The zip to write.")
  private Path output = Path.of("");

  @Mixin FilterOptions filters;
  @Mixin JsonOption json;

  JobsExportCommand(Invocation invocation) {
    super(invocation);
  }

  @Override
  protected void run(Operations operations) {
    JobFilter filter = filters.toFilter(operations);
    long jobs = operations.search().count(filter);
    if (jobs == 0) {
      throw new CommandFailure(
          ExitStatus.FAILED, "No job meets the filter, so no file was written.");
    }
    JobsZip.Result result;
    try (var zip = new OutputFile(output);
        Progress progress = terminal.progress("Exporting", jobs)) {
      result = operations.jobs().export(filter, zip.stream(), progress::advance);
      zip.sync();
      zip.publish();
    } catch (IOException failure) {
      throw new CommandFailure(
          ExitStatus.FAILED,
          "Could not write %s: %s".formatted(output, FailureReport.describe(failure)));
    }
    report(result);
  }

  private void report(JobsZip.Result result) {
    if (json.wanted()) {
      terminal.printJson(result);
    } else {
      terminal.print(
          "Wrote %s: %s, and an index of %s."
              .formatted(
                  output,
                  Phrases.count(result.files(), "file"),
                  Phrases.count(result.jobs(), "job")));
      result.problems().forEach(job -> terminal.note("Job " + job.id() + ": " + job.reason()));
    }
    if (result.damaged() > 0) {
      throw new CommandFailure(
          ExitStatus.FAILED,
          "The zip lacks " + Phrases.count(result.damaged(), "file") + ". Its index says which.");
    }
  }
}
