package dev.pdfprinter.app.cli;

import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.report.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "pause",
    description = {
      "Hold the queue or a batch, on every machine.",
      "Once this returns, none of its mail goes out, bar what is in mid-send."
    },
    footer = {
      "  pdf-printer pause",
      "  pdf-printer pause --batch 2026-03",
      "  pdf-printer pause --batch 2026-04 --mail"
    })
final class PauseCommand extends OperatorCommand {
  @Mixin PauseOptions what;
  @Mixin OperatorName operator;

  PauseCommand(Invocation invocation) {
    super(invocation);
  }

  @Override
  void run(Operations operations) {
    boolean added = operations.pause(what.batch, what.scope(), operator.get());
    terminal.print((added ? "Paused " : "Already paused: ") + what.describe() + ".");
    if (what.batch != null) {
      terminal.print(Words.progress(operations.overviews().batch(what.batch)));
    }
  }
}
