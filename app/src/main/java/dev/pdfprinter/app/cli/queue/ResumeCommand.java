package dev.pdfprinter.app.cli.queue;

import dev.pdfprinter.app.cli.command.Invocation;
import dev.pdfprinter.app.cli.command.OperatorCommand;
import dev.pdfprinter.app.cli.command.OperatorOption;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.report.Phrases;
import dev.pdfprinter.queue.pause.Pause;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "resume",
    description = {"Lift a pause.", "A batch that was paused by name has to be resumed by name."},
    footer = {"  pdf-printer resume", "  pdf-printer resume --batch 2026-03"})
public final class ResumeCommand extends OperatorCommand {
  @Mixin PauseOptions what;
  @Mixin OperatorOption operator;

  ResumeCommand(Invocation invocation) {
    super(invocation);
  }

  @Override
  protected void run(Operations operations) {
    String batch = what.batch == null ? null : operations.batchNames().pausedAs(what.batch);
    boolean lifted = operations.pauses().resume(batch, what.scope(), operator.get());
    terminal.print((lifted ? "Resumed " : "There was no pause of ") + what.describe(batch) + ".");
    for (Pause pause : operations.pauses().list()) {
      terminal.print("Still paused: " + Phrases.held(pause.batch(), pause.scope()) + ".");
    }
  }
}
