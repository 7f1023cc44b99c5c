package dev.pdfprinter.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A real process. Its output goes to files, so it never blocks on a pipe. */
public final class RunningProgram {
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private final List<String> command;
  private final Process process;
  private final Path out;
  private final Path err;

  RunningProgram(ProcessBuilder builder, Path logs) throws IOException {
    command = List.copyOf(builder.command());
    out = Files.createTempFile(logs, "process", ".out");
    err = Files.createTempFile(logs, "process", ".err");
    process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
  }

  /** The JVM's own id, since the start script becomes the JVM. */
  public long pid() {
    return process.pid();
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  /** The processor time that it has used, or none once it has ended. */
  public Duration processorTime() {
    return process.info().totalCpuDuration().orElse(Duration.ZERO);
  }

  /** Standard output so far. */
  public String out() {
    return read(out);
  }

  /** Standard error so far. */
  public String err() {
    return read(err);
  }

  /** Writes the text to standard input, and ends the input. */
  public RunningProgram input(String text) {
    try (OutputStream in = process.getOutputStream()) {
      in.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  /** Waits until either stream holds the text, and fails at once if the process ends without. */
  public RunningProgram awaitOutput(String text) {
    await(command + " prints " + text)
        .atMost(PATIENCE)
        .until(() -> !isAlive() || (out() + err()).contains(text));
    assertThat(out() + err()).as("output of %s", command).contains(text);
    return this;
  }

  /** Sends SIGTERM, and does not wait. */
  public RunningProgram terminate() {
    process.toHandle().destroy();
    return this;
  }

  /** Sends SIGKILL, to whatever the process has started as well, and waits for its end. */
  public void kill() {
    List<ProcessHandle> descendants = isAlive() ? process.descendants().toList() : List.of();
    process.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    hasEnded(process, PATIENCE);
  }

  /** Sends SIGSTOP. */
  public void freeze() {
    signal("STOP");
  }

  /** Sends SIGCONT. */
  public void thaw() {
    signal("CONT");
  }

  /** Sends a signal such as INT or QUIT, unless the process has ended. */
  public void signal(String name) {
    try {
      if (isAlive()) {
        hasEnded(new ProcessBuilder("sh", "-c", "kill -s " + name + " " + pid()).start(), PATIENCE);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Result awaitExit() {
    return awaitExit(PATIENCE);
  }

  /** Waits for the end, and fails with the output so far if it does not come. */
  public Result awaitExit(Duration limit) {
    if (!hasEnded(process, limit)) {
      throw new AssertionError(command + " still runs after " + limit + ":\n" + out() + err());
    }
    return new Result(command, process.exitValue(), out(), err());
  }

  void onExit(Runnable action) {
    process.onExit().thenRun(action);
  }

  private static boolean hasEnded(Process process, Duration limit) {
    try {
      return process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8); // The last character may be half there.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
