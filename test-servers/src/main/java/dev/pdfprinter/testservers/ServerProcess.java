package dev.pdfprinter.testservers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.awaitility.core.ConditionTimeoutException;
import org.jspecify.annotations.Nullable;

/** A temporary folder and the server that runs in it. Neither outlives the JVM. */
final class ServerProcess implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final Set<ServerProcess> OPEN = ConcurrentHashMap.newKeySet();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.forEach(ServerProcess::close)));
  }

  private final String crashSignal;
  private final Path folder;
  private final Process watchdog;
  private @Nullable Process server;

  /** The signal is the one that ends the server and all of its children at once. */
  ServerProcess(String crashSignal) {
    this.crashSignal = crashSignal;
    try (InputStream script = ServerProcess.class.getResourceAsStream("watchdog.sh")) {
      folder = Files.createTempDirectory("pdf-printer-server-");
      String text = new String(requireNonNull(script).readAllBytes(), UTF_8);
      watchdog =
          new ProcessBuilder("sh", "-c", text, "watchdog", folder.toString(), crashSignal)
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.DISCARD)
              .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    OPEN.add(this);
  }

  Path folder() {
    return folder;
  }

  /** Writes a file of settings into the folder. */
  Path write(String name, String text) {
    try {
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs a set-up command to its end. */
  void run(List<String> command) {
    if (exitStatus(launch(command)) != 0) {
      throw new IllegalStateException(command + " failed:\n" + log());
    }
  }

  /** Starts the server, unless it runs, and waits until the probe returns true without throwing. */
  void start(List<String> command, Callable<Boolean> probe) {
    if (server != null && server.isAlive()) {
      return;
    }
    Process started = launch(command);
    server = started;
    tellWatchdog(Long.toString(started.pid()));
    try {
      await()
          .atMost(PATIENCE)
          .pollInterval(Duration.ofMillis(50))
          .dontCatchUncaughtExceptions()
          .ignoreExceptions()
          .until(() -> !started.isAlive() || probe.call());
    } catch (ConditionTimeoutException e) {
      throw new IllegalStateException(command + " does not answer:\n" + log(), e);
    }
    if (!started.isAlive()) {
      throw new IllegalStateException(command + " ended at once:\n" + log());
    }
  }

  /** Sends the signal to the server, if it runs, and waits for its end. */
  synchronized void end(String signal) {
    Process running = server;
    if (running == null) {
      return;
    }
    if (running.isAlive()) {
      exitStatus(launch(List.of("sh", "-c", "kill -s " + signal + " " + running.pid())));
      exitStatus(running);
    }
    server = null;
    tellWatchdog("");
  }

  /** Copies the folder {@code data} of the server that runs here. */
  DatabaseServer.Backup backUp(Server owner) {
    String copy = "backup-" + System.nanoTime();
    owner.stop();
    run(List.of("cp", "-Rp", "data", copy));
    owner.start();
    return () -> {
      owner.crash();
      run(List.of("rm", "-r", "data"));
      run(List.of("mv", copy, "data"));
      owner.start();
    };
  }

  void crash() {
    end(crashSignal);
  }

  @Override
  public void close() {
    if (!OPEN.remove(this)) {
      return;
    }
    crash();
    try {
      watchdog.getOutputStream().close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    exitStatus(watchdog);
  }

  private Process launch(List<String> command) {
    try {
      return new ProcessBuilder(command)
          .directory(folder.toFile())
          .redirectErrorStream(true)
          .redirectOutput(Redirect.appendTo(folder.resolve("server.log").toFile()))
          .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void tellWatchdog(String line) {
    try {
      watchdog.getOutputStream().write((line + "\n").getBytes(UTF_8));
      watchdog.getOutputStream().flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String log() {
    try {
      return Files.readString(folder.resolve("server.log"), ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int exitStatus(Process process) {
    try {
      if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
        process.destroyForcibly();
        throw new IllegalStateException(process.info() + " did not end.");
      }
      return process.exitValue();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
