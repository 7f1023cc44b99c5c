package dev.pdfprinter.app.cli.jobs;

import dev.pdfprinter.app.cli.command.CommandFailure;
import dev.pdfprinter.app.cli.command.ExitStatus;
import dev.pdfprinter.app.cli.command.Invocation;
import dev.pdfprinter.app.cli.command.JsonOption;
import dev.pdfprinter.app.cli.command.OperatorCommand;
import dev.pdfprinter.app.documents.XmlFiles;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.report.JobReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "show",
    description = "Show a job with its mail and its history, or get its XML or PDF.",
    footer = {
      "  pdf-printer jobs show 42",
      "  pdf-printer jobs show 42 --xml > 42.xml",
      "  pdf-printer jobs show 42 --pdf 42.pdf"
    })
final class JobsShowCommand extends OperatorCommand {
  @Parameters(paramLabel = "ID", description = "The job.")
  private long id;

  @Option(names = "--xml", description = "Print its XML instead.")
  private boolean xml;

  @Option(
      names = "--pdf",
      paramLabel = "FILE",
      description =
          "Save its stored PDF instead, checked against its digest. - is standard output.")
  private @Nullable Path pdf;

  @Mixin JsonOption json;

  JobsShowCommand(Invocation invocation) {
    super(invocation);
  }

  @Override
  protected void run(Operations operations) throws IOException {
    if (Collections.frequency(List.of(xml, pdf != null, json.wanted()), true) > 1) {
      throw new CommandFailure(ExitStatus.USAGE, "Choose one of --xml, --pdf and --json.");
    }
    if (pdf != null) {
      save(operations.jobs().pdf(id), pdf);
    } else if (xml) {
      print(operations.jobs().xml(id));
    } else if (json.wanted()) {
      terminal.printJson(operations.jobs().detail(id));
    } else {
      JobReport.print(operations.jobs().detail(id), terminal);
    }
  }

  private void print(String content) {
    if (terminal.isOutputAScreen()) {
      content.replace("\t", "  ").lines().forEach(terminal::print);
    } else {
      terminal.out().print(content);
      terminal.out().flush();
    }
  }

  private void save(byte[] document, Path file) throws IOException {
    if (!file.equals(XmlFiles.STREAM)) {
      Files.write(file, document);
      terminal.print(file.toString());
    } else if (terminal.isOutputAScreen()) {
      throw new CommandFailure(ExitStatus.USAGE, "A PDF is not for a terminal. Name a file.");
    } else {
      terminal.bytesOut().write(document);
      terminal.bytesOut().flush();
    }
  }
}
