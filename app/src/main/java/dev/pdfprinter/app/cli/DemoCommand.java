package dev.pdfprinter.app.cli;

import dev.pdfprinter.app.demo.Demo;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
    name = "demo",
    description = "Run the whole pipeline on samples, with a queue and a mail server of its own.",
    footer = {"  pdf-printer demo"})
final class DemoCommand implements Callable<Integer> {
  private final Invocation invocation;

  DemoCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    try (var demo = new Demo(invocation.settings().dataDir())) {
      return demo.run(invocation.terminal()) ? ExitStatus.DONE : ExitStatus.FAILED;
    }
  }
}
