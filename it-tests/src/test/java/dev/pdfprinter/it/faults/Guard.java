package dev.pdfprinter.it.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.it.faults.Checker.Breach;
import dev.pdfprinter.it.harness.Checkout;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A line that a promise rests on, with the fault that it guards against. */
enum Guard {
  MARK_IS_COMMITTED(
      "queue-core",
      "queue/worker/Effects",
      "writer.commit(job.update().effects(marks), lease.length())",
      "true",
      Fault.KILL_AWAITING_MAIL_REPLY,
      3,
      Breach.SECOND_COPY),
  FENCE(
      "queue-core",
      "queue/progress/Fence",
      "return batchOfHeld.containsKey(token);",
      "return true;",
      Fault.FREEZE_BEFORE_MARK,
      4,
      Breach.WRITTEN_AFTER_FINISH),
  SPLIT_GOES_ON_WHERE_IT_WAS(
      "queue-core",
      "queue/split/RowSplit",
      "Optional<SplitState> underWay = begun.filter(run -> run.done() > 0);",
      "Optional<SplitState> underWay = Optional.empty();",
      Fault.KILL_WHILE_SPLITTING,
      3,
      Breach.SECOND_ROW),
  JOURNAL_SHOWS_A_RESTORE(
      "app",
      "app/archive/ArchiveCounter",
      "if (journal.has(counter + 1)) {",
      "if (false) {",
      Fault.BACKUP_RESTORED,
      1,
      Breach.SECOND_COPY),
  MOUNT_POINT_IS_LEFT_ALONE(
      "delivery",
      "delivery/storage/LocalFolder",
      "    setUpOnce();",
      "    Files.createDirectories(ownFolder);",
      Fault.SHARE_VANISHES,
      3,
      Breach.OUTSIDE_THE_ARCHIVE),
  DIGEST_IS_CHECKED(
      "delivery",
      "delivery/storage/DocumentStore",
      "!sha256(stored.get()).regionMatches(true, 0, sha256, 0, digits)",
      "false",
      Fault.FILE_ALTERED,
      2,
      Breach.WRONG_ATTACHMENT),
  SAME_REFUSAL_IS_AN_OUTAGE(
      "delivery",
      "delivery/mail/RefusalHistory",
      "return unrelatedMails >= UNRELATED_MAILS || mails >= RELATED_MAILS;",
      "return false;",
      Fault.RELAY_REFUSES_ALL,
      6,
      Breach.OUTAGE_FAILED_JOBS);

  final Fault fault;
  final int times;
  final Breach breach;

  private final String module;
  private final String type;
  private final String code;
  private final String replacement;

  Guard(
      String module,
      String type,
      String code,
      String replacement,
      Fault fault,
      int times,
      Breach breach) {
    this.module = module;
    this.type = "dev/pdfprinter/" + type;
    this.code = code;
    this.replacement = replacement;
    this.fault = fault;
    this.times = times;
    this.breach = breach;
  }

  /** Fails if the class no longer has the line. */
  String sourceWithout() throws IOException {
    String source =
        Files.readString(Checkout.ROOT.resolve(module + "/src/main/java/" + type + ".java"));
    assertThat(source).as("%s, for the guard %s", type, this).containsOnlyOnce(code);
    return source.replace(code, replacement);
  }

  /** Copies the packaged program into the folder, less this guard. Returns its start script. */
  Path buildWithout(Path folder) throws IOException {
    Path original = Checkout.PROGRAM.getParent().getParent();
    Path home = folder.resolve("pdf-printer");
    for (Path path : walk(original)) {
      Files.copy(path, home.resolve(original.relativize(path)), StandardCopyOption.COPY_ATTRIBUTES);
    }
    List<Path> jars =
        walk(home.resolve("lib")).stream().filter(it -> it.toString().endsWith(".jar")).toList();
    Path classes = compile(folder, jars);
    String name = module.equals("app") ? "pdf-printer.jar" : module + "-";
    Path jar =
        jars.stream().filter(it -> it.getFileName().toString().startsWith(name)).findAny().get();
    try (FileSystem inside = FileSystems.newFileSystem(jar)) {
      for (Path file : walk(classes).stream().filter(Files::isRegularFile).toList()) {
        Path entry = inside.getPath(classes.relativize(file).toString());
        Files.delete(entry);
        Files.copy(file, entry);
      }
    }
    return home.resolve(original.relativize(Checkout.PROGRAM));
  }

  private Path compile(Path folder, List<Path> jars) throws IOException {
    Path source = folder.resolve(Path.of(type + ".java").getFileName());
    Files.writeString(source, sourceWithout());
    Path classes = folder.resolve("classes");
    String path = jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    String[] words = {"-proc:none", "-cp", path, "-d", classes.toString(), source.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, words)).isZero();
    return classes;
  }

  private static List<Path> walk(Path top) throws IOException {
    try (Stream<Path> paths = Files.walk(top)) {
      return paths.toList();
    }
  }
}
