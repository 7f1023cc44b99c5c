package dev.pdfprinter.bench.program;

import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.bench.measure.Processes;
import dev.pdfprinter.testservers.DatabaseLogin;
import dev.pdfprinter.testservers.mail.SmtpServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The packaged program, started by its own launcher in a folder of its own. */
public final class Installation {
  private static final Path PACKAGED = Path.of("app/target/pdf-printer").toAbsolutePath();
  private static final String LAUNCHER = "bin/pdf-printer";

  private final Path folder;
  private final Map<String, String> environment = new HashMap<>();
  private Path home = PACKAGED;

  public Installation(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
    environment.put("CLASS_ARCHIVE", folder.resolve("classes.jsa").toString());
    environment.put("JAVA_HOME", System.getProperty("java.home"));
  }

  public Installation using(DatabaseLogin database, SmtpServer smtp) {
    return using(database, smtp.url());
  }

  public Installation using(DatabaseLogin database, String mailUrl) {
    environment.put("PDF_PRINTER_DB_URL", database.url());
    environment.put("PDF_PRINTER_DB_USER", database.user());
    environment.put("PDF_PRINTER_DB_PASSWORD", database.password());
    environment.put("PDF_PRINTER_MAIL_URL", mailUrl);
    environment.put("PDF_PRINTER_MAIL_FROM", "billing@example.com");
    // A new queue would hold its mail in an archive that an earlier one has used.
    Path archive = folder.resolve("documents-" + UUID.randomUUID());
    environment.put("PDF_PRINTER_STORAGE_URL", archive.toUri().toString());
    environment.put("PDF_PRINTER_LOG_LEVEL", "warn");
    return this;
  }

  public Installation signingWith(Path keystore, String password) {
    environment.put("PDF_PRINTER_SIGNING_KEYSTORE", keystore.toString());
    environment.put("PDF_PRINTER_SIGNING_PASSWORD", password);
    return this;
  }

  /** Makes the archive of classes, as docs/install.md says. */
  void shareClasses() throws IOException, InterruptedException {
    javaOptions("-XX:ArchiveClassesAtExit=classes.jsa").run("demo");
    javaOptions("");
  }

  public Installation javaOptions(String options) {
    environment.put("JAVA_OPTS", options);
    return this;
  }

  /** Uses a copy of the launcher, whose {@code worker.options} has these and no others. */
  public Installation workerOptions(List<String> options) throws IOException {
    home = folder.resolve("program");
    Files.createDirectories(home.resolve("bin"));
    Files.createDirectories(home.resolve("conf/jvm"));
    for (String file : List.of(LAUNCHER, "conf/jvm/all.options")) {
      Files.copy(PACKAGED.resolve(file), home.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
    }
    Files.createSymbolicLink(home.resolve("lib"), PACKAGED.resolve("lib"));
    Files.write(home.resolve("conf/jvm/worker.options"), options);
    return this;
  }

  /** The process ends with this JVM at the latest. */
  public Process start(String... arguments) throws IOException {
    return Processes.start(command(arguments).redirectError(ProcessBuilder.Redirect.INHERIT));
  }

  void run(String... arguments) throws IOException, InterruptedException {
    Path errors = folder.resolve("errors");
    int status = command(arguments).redirectError(errors.toFile()).start().waitFor();
    Check.that(status == 0, arguments[0] + " failed: " + Files.readString(errors));
  }

  private ProcessBuilder command(String... arguments) {
    var words = new ArrayList<>(List.of(home.resolve(LAUNCHER).toString()));
    words.addAll(List.of(arguments));
    var builder = new ProcessBuilder(words).directory(folder.toFile());
    // The caller's own settings could name a real database or mail server.
    builder.environment().keySet().removeIf(name -> name.startsWith("PDF_PRINTER_"));
    builder.environment().remove("CLASSPATH");
    builder.environment().putAll(environment);
    return builder.redirectOutput(ProcessBuilder.Redirect.DISCARD);
  }
}
