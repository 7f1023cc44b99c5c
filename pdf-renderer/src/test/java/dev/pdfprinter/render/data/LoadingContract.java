package dev.pdfprinter.render.data;

import static com.google.zxing.BarcodeFormat.ITF;
import static com.google.zxing.BarcodeFormat.QR_CODE;
import static dev.pdfprinter.render.job.Documents.failure;
import static dev.pdfprinter.render.job.Documents.scan;
import static dev.pdfprinter.render.job.Documents.stylesheet;
import static dev.pdfprinter.render.job.Documents.text;
import static dev.pdfprinter.render.job.Documents.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.zaxxer.hikari.HikariDataSource;
import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.job.RenderedDocument;
import dev.pdfprinter.render.job.Renderer;
import dev.pdfprinter.render.type.Templates;
import dev.pdfprinter.testservers.DatabaseLogin;
import dev.pdfprinter.testservers.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What loading does on every database. */
abstract class LoadingContract {
  @TempDir Path types;
  DatabaseLogin database;

  /** With one connection, so that whatever a job leaves behind shows. */
  final HikariDataSource pool = new HikariDataSource();

  abstract Engine engine();

  /** A query that takes minutes. */
  abstract String slowQuery();

  @BeforeEach
  void createTable() {
    database = engine().shared().newDatabase();
    database.execute(
        "CREATE TABLE entry (id INTEGER, amount DECIMAL(18, 4), booked DATE, seen TIMESTAMP NULL, memo VARCHAR(20))",
        "INSERT INTO entry VALUES (1, 12345678901.2345, '2026-03-01', '2026-03-01 00:30:00', 'a & <b>')",
        "INSERT INTO entry VALUES (2, 0.0001, '2026-03-02', NULL, '')",
        "INSERT INTO entry VALUES (3, NULL, NULL, NULL, NULL)");
    connectTo(database);
  }

  void connectTo(DatabaseLogin target) {
    pool.setJdbcUrl(target.url());
    pool.setUsername(target.user());
    pool.setPassword(target.password());
    pool.setMaximumPoolSize(1);
    pool.setConnectionTimeout(3000);
  }

  @AfterEach
  void closePool() {
    pool.close();
  }

  @Test
  void valuesArriveExactly() throws IOException {
    assertThat(rows("SELECT id AS ID, amount, booked, seen, memo FROM entry ORDER BY id;", ""))
        .isEqualTo(
            "id=1,amount=12345678901.2345,booked=2026-03-01,seen=2026-03-01T00:30:00,memo=a & <b>"
                + " / id=2,amount=0.0001,booked=2026-03-02,memo= / id=3");
  }

  @Test
  void parametersAreBoundByTheirXpathTypes() throws IOException {
    String sql =
        "SELECT id, ':id' AS kept FROM entry /* :no; */ WHERE id = :id AND booked = :day AND amount < :most"
            + " AND memo <> :text AND COALESCE(:absent, memo) = memo AND id = :id";
    String parameters =
        "parameters: {id: /job/@id, day: xs:date(/job/@day), most: xs:decimal(0.5), text: /job/@text, absent: /job/@no}";

    assertThat(rows(sql, parameters)).isEqualTo("id=2,kept=:id");
  }

  @Test
  void requiredQueryMustFindARow() {
    String sql = "SELECT id FROM entry WHERE id = :id";

    assertThat(
            failure(
                Code.LOAD_FAILED, () -> rows(sql, "required: true\n      parameters: {id: '9'}")))
        .contains("type.yaml:8: the query q found no row for id = 9");
  }

  @Test
  void badQueryIsPermanentAndLeavesTheConnectionAsItWas() throws SQLException {
    assertThatExceptionOfType(RenderException.class)
        .isThrownBy(() -> rows("SELECT nope FROM entry", ""))
        .withMessageContaining("nope")
        .matches(failure -> failure.code() == Code.LOAD_FAILED && !failure.isPassing());

    try (Connection connection = pool.getConnection();
        Statement statement = connection.createStatement()) {
      assertThat(statement.executeUpdate("DELETE FROM entry WHERE id = 3")).isEqualTo(1);
    }
  }

  @Test
  void queriesCannotWrite() {
    for (String sql :
        new String[] {
          "DELETE FROM entry",
          "SELECT 1 AS a; COMMIT; DELETE FROM entry",
          "WITH gone AS (DELETE FROM entry RETURNING id) SELECT id FROM gone",
          "WITH a AS (SELECT 1) DELETE FROM entry RETURNING id"
        }) {
      failure(Code.LOAD_FAILED, () -> rows(sql, ""));
    }
    assertThat(database.column("SELECT count(*) FROM entry")).containsExactly("3");
  }

  @Test
  void tooManyRowsFailRatherThanBeCutOff() {
    assertThat(failure(Code.LOAD_FAILED, () -> rows("SELECT a.id FROM entry a, entry b", "")))
        .contains("more than 3 rows");
  }

  @Test
  void slowQueryIsCancelledAndMayBeTriedAgain() throws IOException {
    assertThatExceptionOfType(RenderException.class)
        .isThrownBy(() -> rows(slowQuery(), "", "300ms"))
        .withMessageContaining("had not finished after 300 ms")
        .matches(RenderException::isPassing);

    assertThat(rows("SELECT 1 AS one", "")).isEqualTo("one=1");
  }

  @Test
  void utilityBillLoadsWhatItsSampleDataSays() throws IOException {
    Path folder = Templates.create(types, "conta", "utility-bill");
    database.execute(Templates.statements(folder.resolve("tables.sql")).toArray(String[]::new));
    Renderer renderer = Renderer.builder().typesDir(types).defaultDataSource(pool).build();

    RenderedDocument bill = renderer.render("<conta instalacao='4201' mes='2026-11'/>", null);

    assertThat(text(bill))
        .contains("R$ 1.257,35", "0,342871", "novembro de 2026")
        .isEqualTo(text(renderer.check("conta").rendered().get(0).document()));
    String where = " FROM luz_fatura WHERE instalacao = 4201";
    assertThat(scan(bill, ITF)).contains(database.column("SELECT codigo_barras" + where).get(0));
    assertThat(scan(bill, QR_CODE)).contains(database.column("SELECT pix" + where).get(0));
  }

  String rows(String sql, String more) throws IOException {
    return rows(sql, more, "1m");
  }

  String rows(String sql, String more, String timeout) throws IOException {
    write(
        types.resolve("job/type.yaml"),
        """
        root: job
        stylesheet: job.xsl
        data:
          source: books
          timeout: %s
          max-rows: 3
          queries:
            q:
              sql: |
                %s
              %s
        """
            .formatted(timeout, sql, more));
    write(
        types.resolve("job/job.xsl"),
        stylesheet(
            "{string-join($data/q/row ! string-join(* ! (name() || '=' || .), ','), ' / ')}",
            "<xsl:param name='data'/>"));
    Renderer renderer = Renderer.builder().typesDir(types).dataSource("books", pool).build();
    return text(renderer.render("<job id='2' day='2026-03-02' text=\"' OR ''='\"/>", null)).strip();
  }
}
