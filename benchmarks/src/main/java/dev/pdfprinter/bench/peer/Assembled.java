package dev.pdfprinter.bench.peer;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import com.zaxxer.hikari.HikariDataSource;
import dev.pdfprinter.app.logging.Logging;
import dev.pdfprinter.app.settings.Settings;
import dev.pdfprinter.bench.render.PeerFonts;
import jakarta.mail.Session;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import javax.sql.DataSource;

/**
 * What a good team would assemble from libraries to do PDF Printer's work on the built-in invoice.
 * db-scheduler fetches jobs ahead, and each then costs one read and one commit.
 */
public final class Assembled {
  /** Jobs of this type are encrypted with their date of issue, and signed. */
  public static final String SIGNED = "signed";

  /** A trigger schedules each new row, so that producers insert as they do for PDF Printer. */
  public static final String TABLES =
      """
      CREATE TABLE job_queue (
        id bigserial PRIMARY KEY, content text NOT NULL, recipients text, doc_type text,
        status text NOT NULL DEFAULT 'NEW', document_url text);
      CREATE TABLE scheduled_tasks (
        task_name text NOT NULL, task_instance text NOT NULL, task_data bytea,
        execution_time timestamptz NOT NULL, picked boolean NOT NULL, picked_by text,
        last_success timestamptz, last_failure timestamptz, consecutive_failures integer,
        last_heartbeat timestamptz, version bigint NOT NULL, priority smallint,
        PRIMARY KEY (task_instance, task_name));
      CREATE INDEX ON scheduled_tasks (execution_time);
      CREATE FUNCTION schedule() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO scheduled_tasks (task_name, task_instance, execution_time, picked, version)
        SELECT 'invoice', id, now(), false, 1 FROM added;
        RETURN NULL;
      END $$;
      CREATE TRIGGER schedule AFTER INSERT ON job_queue REFERENCING NEW TABLE AS added
        FOR EACH STATEMENT EXECUTE FUNCTION schedule()
      """;

  private static final String READ =
      "SELECT content, recipients, doc_type FROM job_queue WHERE id = ?";
  private static final String FINISH =
      """
      WITH task AS (DELETE FROM scheduled_tasks WHERE task_instance = ? AND task_name = 'invoice')
      UPDATE job_queue SET status = 'FINISHED', document_url = ? WHERE id = ?
      """;

  private record Row(String xml, String recipient, boolean signed) {}

  /** What serves one job at a time. */
  private record Tools(PeerPrinter printer, PeerMailer mailer) {}

  private final DataSource database;
  private final Path folder;
  private final PeerSigner signer;
  private final BlockingQueue<Tools> idle;

  private Assembled(
      DataSource database, Path folder, PeerSigner signer, BlockingQueue<Tools> idle) {
    this.database = database;
    this.folder = folder;
    this.signer = signer;
    this.idle = idle;
  }

  /** Takes the arguments of {@link HandMade}, and then a keystore and its password. */
  public static void main(String[] args) throws Exception {
    Logging.apply(Settings.of(Map.of("log.level", "error"))); // No peer pays for its logging.
    Path folder = Files.createDirectories(Path.of(args[0]));
    int threads = Integer.parseInt(args[2]);
    var pool = new HikariDataSource();
    pool.setJdbcUrl(args[3]);
    pool.setUsername(args[4]);
    pool.setPassword(args[5]);
    pool.setMaximumPoolSize(threads + 2);
    var html = new InvoiceHtml();
    var fonts = PeerFonts.in(folder);
    Session session = PeerMailer.session(args[1]);
    var tools = new ArrayBlockingQueue<Tools>(threads);
    for (int i = 0; i < threads; i++) {
      tools.add(new Tools(new PeerPrinter(html, fonts), new PeerMailer(session)));
    }
    var pipeline = new Assembled(pool, folder, new PeerSigner(Path.of(args[6]), args[7]), tools);
    var task =
        Tasks.custom("invoice", Void.class)
            .execute(
                (instance, context) -> {
                  pipeline.work(Long.parseLong(instance.getId()));
                  return (result, operations) -> {}; // FINISH has removed the task.
                });
    Scheduler.create(pool, task)
        .threads(threads)
        .pollUsingLockAndFetch(2, 8)
        .pollingInterval(Duration.ofMillis(50))
        .build()
        .start();
  }

  private void work(long id) {
    Tools tools = idle.remove();
    try {
      Row row = read(id);
      PeerMailer.Letter letter = tools.printer().print(row.xml(), row.signed() ? signer : null);
      Path file = folder.resolve(id + ".pdf");
      try (var out = FileChannel.open(file, CREATE, WRITE)) {
        out.write(ByteBuffer.wrap(letter.pdf()));
        out.force(true);
      }
      tools.mailer().send(row.recipient(), letter);
      finish(id, file);
    } catch (Exception failure) {
      failure.printStackTrace(System.err);
      System.exit(1); // A retry would only hide it from the benchmark.
    } finally {
      idle.add(tools);
    }
  }

  private Row read(long id) throws SQLException {
    try (Connection connection = database.getConnection();
        PreparedStatement read = connection.prepareStatement(READ)) {
      read.setLong(1, id);
      try (ResultSet row = read.executeQuery()) {
        row.next();
        return new Row(row.getString(1), row.getString(2), SIGNED.equals(row.getString(3)));
      }
    }
  }

  private void finish(long id, Path file) throws SQLException {
    try (Connection connection = database.getConnection();
        PreparedStatement finish = connection.prepareStatement(FINISH)) {
      finish.setString(1, Long.toString(id));
      finish.setString(2, file.toUri().toString());
      finish.setLong(3, id);
      finish.executeUpdate();
    }
  }
}
