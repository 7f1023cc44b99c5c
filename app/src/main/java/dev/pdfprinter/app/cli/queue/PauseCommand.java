package dev.pdfprinter.app.cli.queue;

import dev.pdfprinter.app.cli.command.Invocation;
import dev.pdfprinter.app.cli.command.OperatorCommand;
import dev.pdfprinter.app.cli.command.OperatorOption;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.report.Phrases;
import java.util.List;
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
public final class PauseCommand extends OperatorCommand {
  @Mixin PauseOptions what;
  @Mixin OperatorOption operator;

  PauseCommand(Invocation invocation) {
    super(invocation);
  }

  @Override
  protected void run(Operations operations) {
    String batch = what.batch == null ? null : operations.batchNames().meantBy(what.batch);
    boolean added = operations.pauses().pause(batch, what.scope(), operator.get());
    terminal.print((added ? "Paused " : "Already paused: ") + what.describe(batch) + ".");
    if (batch != null) {
      terminal.print(Phrases.progress(operations.overviews().batch(batch)));
      List<String> lookalikes = operations.batchNames().lookalikes(batch);
      if (!lookalikes.isEmpty()) {
        terminal.note(Phrases.lookalikes(lookalikes));
      }
    }
  }
}
