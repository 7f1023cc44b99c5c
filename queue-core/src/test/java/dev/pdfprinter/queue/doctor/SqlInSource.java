package dev.pdfprinter.queue.doctor;

import com.sun.source.tree.LiteralTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import dev.pdfprinter.testservers.Engine;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Every string in the queue's source that is SQL, or a part of it such as a filter's condition. */
final class SqlInSource {
  private static final Path SOURCES = Path.of("src/main/java/dev/pdfprinter/queue");

  private static final Pattern LOOKS_LIKE_SQL =
      Pattern.compile(
          "\\b(SELECT|INSERT INTO|UPDATE|DELETE FROM|FROM|WHERE|AND|ORDER BY|GROUP BY|IS|LIKE)\\s|\\bIN \\("
              + "|[=<>] (\\?|'|NULL|0)|^(LISTEN|NOTIFY|PRAGMA|VACUUM|BEGIN|SET|ALTER)\\b|\\bcall \\w+\\.");

  /** A regular expression, or its replacement, with which a dialect changes statements. */
  private static final Pattern REWRITING = Pattern.compile("\\(\\?s\\)|\\$1");

  /** What is filled in before a statement is sent. */
  private static final Pattern BLANK = Pattern.compile("%(\\d\\$)?s|%%s|\\{[a-z-]+}");

  /** The classes that only one database uses, by how their names begin. */
  private static final Map<String, Set<Engine>> OF_ONE_DATABASE =
      Map.of(
          "Sqlite|FreedSpace", Set.of(Engine.SQLITE),
          "Postgres|SleepLock", Set.of(Engine.POSTGRESQL),
          "MySql", Set.of(Engine.MARIADB, Engine.MYSQL),
          "Oracle", Set.of(Engine.ORACLE),
          "SqlServer", Set.of(Engine.SQL_SERVER));

  /** A string, and the class that has it. */
  record Literal(String owner, String text) {
    boolean isPartOf(String statement) {
      return BLANK.splitAsStream(text).map(SqlInSource::normal).allMatch(statement::contains);
    }
  }

  private SqlInSource() {}

  /** Leaves out the migrations, which are for {@code db migrate} to run, and the doctor's own. */
  static List<Literal> of(Engine engine) throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(SOURCES)) {
      files =
          all.filter(file -> file.toString().endsWith(".java"))
              .filter(
                  file ->
                      !file.startsWith(SOURCES.resolve("schema"))
                          && !file.startsWith(SOURCES.resolve("doctor")))
              .filter(file -> isUsedOn(engine, file.getFileName().toString()))
              .toList();
    }
    var compiler = ToolProvider.getSystemJavaCompiler();
    List<Literal> found = new ArrayList<>();
    try (var manager = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      var task =
          (JavacTask)
              compiler.getTask(
                  null, manager, null, null, null, manager.getJavaFileObjectsFromPaths(files));
      for (var unit : task.parse()) {
        String owner = Path.of(unit.getSourceFile().getName()).getFileName().toString();
        new TreeScanner<Void, Void>() {
          @Override
          public Void visitLiteral(LiteralTree literal, Void unused) {
            if (literal.getValue() instanceof String text
                && LOOKS_LIKE_SQL.matcher(text).find()
                && !REWRITING.matcher(text).lookingAt()) {
              found.add(new Literal(owner, text));
            }
            return null;
          }
        }.scan(unit, null);
      }
    }
    return found;
  }

  private static boolean isUsedOn(Engine engine, String file) {
    return OF_ONE_DATABASE.entrySet().stream()
        .allMatch(
            own -> !file.matches("(" + own.getKey() + ").*") || own.getValue().contains(engine));
  }

  /** A statement without what differs between the source and the wire. */
  static String normal(String statement) {
    return statement
        .replaceAll("\\s+", " ")
        .replaceAll("IN \\(\\?(, \\?)*\\)|= ANY \\(\\?\\)", "IN (?)")
        .replace(" FROM job_queue WITH (FORCESEEK)", "")
        .strip();
  }
}
