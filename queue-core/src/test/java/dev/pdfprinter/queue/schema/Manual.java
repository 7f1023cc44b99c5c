package dev.pdfprinter.queue.schema;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.testservers.Engine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The SQL examples in docs/, so that tests run what users read. */
final class Manual {
  private static final Pattern EXAMPLE = Pattern.compile("(?s)```sql\n(.*?)```");

  private Manual() {}

  /** The examples under a heading, less those whose opening comment names only other databases. */
  static String sql(String page, String heading, Engine engine) {
    String section = read(page).split("(?m)^#+ " + Pattern.quote(heading) + "$")[1];
    String examples =
        EXAMPLE
            .matcher(section.split("(?m)^#+ ")[0])
            .results()
            .map(example -> example.group(1))
            .filter(sql -> !sql.startsWith("-- ") || sql.split("\n")[0].contains(name(engine)))
            .collect(joining());
    assertThat(examples).as("examples under '%s' for %s", heading, engine).isNotEmpty();
    return examples;
  }

  private static String name(Engine engine) {
    return switch (engine) {
      case SQLITE -> "SQLite";
      case POSTGRESQL -> "PostgreSQL";
      case MARIADB -> "MariaDB";
      case MYSQL -> "MySQL";
      case ORACLE -> "Oracle";
      case SQL_SERVER -> "SQL Server";
    };
  }

  private static String read(String page) {
    try {
      return Files.readString(Path.of("..", "docs", page));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
