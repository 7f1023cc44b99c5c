package dev.pdfprinter.it.pipeline;

import dev.pdfprinter.render.type.Templates;
import dev.pdfprinter.testservers.DatabaseLogin;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** Jobs as an upstream system makes them: with plain SQL. */
final class Jobs {
  static final String INVOICE = Templates.samples("ubl").get("invoice.xml");
  static final String LETTER = Templates.samples("letter").get("letter.xml");

  /** The recipients may be null. */
  record Row(String content, String recipients) {}

  private Jobs() {}

  static void insert(DatabaseLogin database, List<Row> rows) throws SQLException {
    try (Connection connection = database.connect();
        PreparedStatement insert =
            connection.prepareStatement(
                "INSERT INTO job_queue (content, recipients) VALUES (?, ?)")) {
      connection.setAutoCommit(false);
      for (Row row : rows) {
        insert.setString(1, row.content());
        insert.setString(2, row.recipients());
        insert.addBatch();
      }
      insert.executeBatch();
      connection.commit();
    }
  }

  static ConditionFactory await(String condition) {
    return Awaitility.await(condition)
        .pollInterval(Duration.ofMillis(250))
        .atMost(Duration.ofMinutes(5));
  }
}
