package dev.pdfprinter.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.util.HashSet;
import java.util.Set;

/** A shell that kills the watched processes when its input ends, as it does if this JVM dies. */
final class Watchdog implements AutoCloseable {
  private static final String SCRIPT =
      """
      trap '' HUP INT TERM
      running=
      while read -r line; do running=$line; done
      [ -z "$running" ] || kill -s KILL $running
      """;

  private final Set<Long> running = new HashSet<>();
  private final PrintWriter shell;

  Watchdog() throws IOException {
    var builder =
        new ProcessBuilder("sh", "-c", SCRIPT)
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD);
    shell = new PrintWriter(builder.start().getOutputStream(), true, UTF_8);
  }

  synchronized void watch(RunningProgram program) {
    running.add(program.pid());
    tell();
    program.onExit(() -> forget(program.pid())); // Its id may go to a stranger.
  }

  private synchronized void forget(long pid) {
    running.remove(pid);
    tell();
  }

  private void tell() {
    shell.println(running.stream().map(String::valueOf).collect(joining(" ")));
  }

  /** Ends the shell. The caller has ended the processes. */
  @Override
  public synchronized void close() {
    shell.println();
    shell.close();
  }
}
