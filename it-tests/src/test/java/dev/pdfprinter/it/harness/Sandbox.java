package dev.pdfprinter.it.harness;

import dev.pdfprinter.testservers.DatabaseLogin;
import dev.pdfprinter.testservers.MinioServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A temporary working folder in which the packaged program runs as real processes. Closing it kills
 * them and deletes the folder: declare it as {@code @AutoClose Sandbox sandbox = new Sandbox()}.
 * Settings hold for the processes that start afterwards, so each process can have its own.
 */
public final class Sandbox implements AutoCloseable {
  private final Path root;
  private final Path folder;
  private final Watchdog watchdog;
  private final List<RunningProgram> started = new ArrayList<>();
  private final Map<String, String> environment = new HashMap<>(System.getenv());
  private Path program = Checkout.PROGRAM;

  public Sandbox() {
    try {
      root = Files.createTempDirectory("pdf-printer-it-").toRealPath();
      folder = Files.createDirectory(root.resolve("work"));
      watchdog = new Watchdog();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    environment.keySet().removeIf(name -> name.matches("PDF_PRINTER_.*|AWS_.*|.*JAVA.*OPTIONS"));
    environment("JAVA_HOME", System.getProperty("java.home"));
    javaOptions("-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx512m");
    environment("CLASS_ARCHIVE", ClassArchive.FILE.toString());
  }

  /** The processes' working folder. */
  public Path folder() {
    return folder;
  }

  /** Sets a setting, such as {@code queue.lease}, by its environment variable. */
  public Sandbox set(String key, Object value) {
    String name = key.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_");
    return environment("PDF_PRINTER_" + name, value.toString());
  }

  /** Puts the queue in this database, which still needs {@code db migrate}. */
  public Sandbox use(DatabaseLogin database) {
    return set("db.url", database.url())
        .set("db.user", database.user())
        .set("db.password", database.password());
  }

  /** Stores the documents in this bucket. */
  public Sandbox use(MinioServer server, String bucket) {
    return set("storage.url", "s3://" + bucket)
        .set("storage.endpoint", server.endpoint())
        .set("storage.user", MinioServer.ACCESS_KEY)
        .set("storage.password", MinioServer.SECRET_KEY);
  }

  /** Runs another build of the program, given by its start script. */
  public Sandbox program(Path script) {
    program = script;
    return this;
  }

  /** Replaces the JVM's options, which by default suit a short test. */
  public Sandbox javaOptions(String options) {

    return environment("JAVA_OPTS", "-Djava.io.tmpdir=" + root + " " + options);
  }

  public synchronized Sandbox environment(String name, String value) {
    environment.put(name, value);
    return this;
  }

  /** Writes a file under the working folder. */
  public Path write(String name, String text) {
    try {
      Path file = folder.resolve(name);
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Every file under a folder of the working folder, such as {@code data/outbox}, in order. An
   * archive's notes are left out.
   */
  public List<Path> files(String under) {
    return walk(folder.resolve(under)).stream()
        .filter(Files::isRegularFile)
        .filter(file -> !file.toString().contains("/.pdf-printer/"))
        .sorted()
        .toList();
  }

  /** Runs {@code pdf-printer} with no input, and waits for its end. */
  public Result run(Object... args) {
    return start(args).input("").awaitExit();
  }

  /** Starts {@code pdf-printer}. */
  public RunningProgram start(Object... args) {
    return startCommand(
        Stream.concat(Stream.of(program), Stream.of(args)).map(String::valueOf).toList());
  }

  /** Starts any command, with the same folder, environment and cleaning up. */
  public synchronized RunningProgram startCommand(List<String> command) {
    var builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    try {
      var running = new RunningProgram(builder, root);
      started.add(running);
      watchdog.watch(running);
      return running;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    started.forEach(RunningProgram::kill);
    watchdog.close();
    for (Path path : walk(root).stream().sorted(Comparator.reverseOrder()).toList()) {
      Files.delete(path);
    }
  }

  private static List<Path> walk(Path top) {
    try (Stream<Path> paths = Files.exists(top) ? Files.walk(top) : Stream.empty()) {
      return paths.toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
