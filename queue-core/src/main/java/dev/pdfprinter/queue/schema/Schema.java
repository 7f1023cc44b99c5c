package dev.pdfprinter.queue.schema;

import dev.pdfprinter.queue.QueueException;
import dev.pdfprinter.queue.database.Database;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/** The queue's tables in one database. */
public final class Schema {
  private static final int VERSION = 1;

  private final Database database;

  public Schema(Database database) {
    this.database = database;
  }

  /** Creates or upgrades the tables. Returns the number of migrations that ran. */
  public int migrate() {
    try {
      return Flyway.configure(Schema.class.getClassLoader())
          .dataSource(database.settings().dataSource())
          .locations("classpath:dev/pdfprinter/queue/schema/" + database.dialect().name())
          .table("job_schema_history")
          .defaultSchema(database.settings().schema())
          .baselineOnMigrate(true)
          .baselineVersion("0")
          .load()
          .migrate()
          .migrationsExecuted;
    } catch (FlywayException failure) {
      throw new QueueException(
          QueueException.Kind.OTHER, "The migration failed: " + failure.getMessage(), failure);
    }
  }

  /** Refuses a schema that is missing, too old or too new. Runs no DDL and loads no Flyway. */
  public void requireCurrent() {
    int found =
        database
            .read(
                sql ->
                    sql.list("SELECT version FROM job_schema_history", r -> r.integer("version")))
            .stream()
            .reduce(0, Math::max);
    if (found != VERSION) {
      throw new QueueException(
          "The schema is at version %d, and this program needs %d.".formatted(found, VERSION));
    }
  }
}
