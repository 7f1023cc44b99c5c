package dev.pdfprinter.it.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.it.harness.Result;
import dev.pdfprinter.it.harness.RunningProgram;
import dev.pdfprinter.it.harness.Sandbox;
import dev.pdfprinter.render.type.Templates;
import dev.pdfprinter.testservers.DatabaseLogin;
import dev.pdfprinter.testservers.Engine;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Jobs that could take a worker down with them. */
class HeavyJobsIT {
  private static final String ENDINGS =
      "SELECT COALESCE(error_code, status) FROM job_queue ORDER BY id";
  private static final String TOKEN = "a-token-that-is-long-enough-for-the-console";
  private static final String NOTE = Order.numbered(1, Order.Kind.NOTE).content();

  /** One character outside Latin-1 doubles the memory of the whole text. */
  private static final String INVOICE =
      Templates.samples("ubl").get("invoice.xml").replace("café", "€5");

  @AutoClose final Sandbox sandbox = new Sandbox();
  private final DatabaseLogin database = Engine.SQLITE.shared().newDatabase();

  @BeforeEach
  void migrate() {
    sandbox.set("db.url", database.url()).set("mail.url", sandbox.folder().resolve("out").toUri());
    sandbox.run("db", "migrate").succeeded();
  }

  @Test
  void aQueueFullOfLargeDocumentsFitsInASmallHeap() throws SQLException {
    String row = "<row><cell>2026-11-30</cell><cell>Call to 555 0100</cell><cell>0.35</cell></row>";
    String table = "<table><column/><column/><column/>" + row.repeat(20_000) + "</table>";
    insert(Collections.nCopies(16, NOTE.replace("</section>", table + "</section>")));

    sandbox.javaOptions("-Xmx256m -XX:+UseSerialGC -XX:+ExitOnOutOfMemoryError");
    sandbox.run("work", "--threads", 16, "--drain").succeeded();

    assertThat(database.column(ENDINGS)).hasSize(16).containsOnly("FINISHED");
  }

  @Test
  void noDocumentRunsASmallHeapOutOfMemory() throws SQLException {
    int most = 8_000_000;
    String note = "<cbc:Note>x</cbc:Note>";
    insert(
        List.of(
            invoiceWithAttachment(most),
            invoiceWithAttachment(30 << 20),
            INVOICE.replaceFirst("(?=<cbc:Note>)", note.repeat(most / note.length()))));

    sandbox.javaOptions("-Xmx256m -XX:+UseG1GC -XX:+ExitOnOutOfMemoryError");
    sandbox.run("work", "--drain").succeeded();

    assertThat(database.column(ENDINGS)).containsExactly("FINISHED", "TOO_LARGE", "TOO_LARGE");
  }

  @Test
  void xmlThatTheHeapCannotHoldIsRefusedUnread() throws SQLException {
    insert(List.of(hugeXml(), NOTE));

    sandbox.javaOptions("-Xmx96m -XX:+ExitOnOutOfMemoryError");
    sandbox.run("work", "--drain").succeeded();

    assertThat(database.column(ENDINGS)).containsExactly("TOO_LARGE", "FINISHED");
  }

  @Test
  void anOperatorCanOpenAJobWhoseXmlTheHeapCannotHold() throws Exception {
    insert(List.of(hugeXml()));
    sandbox.javaOptions("-Xmx96m -XX:+ExitOnOutOfMemoryError");
    RunningProgram server =
        sandbox.set("http.port", 0).set("http.token", TOKEN).start("serve").awaitOutput("Working.");
    String site = server.out().replaceFirst("(?s).*(http://[^/\\s]+).*", "$1");

    assertThat(get(site + "/jobs/1")).contains("Job 1", "too large for this server's memory");
    assertThat(get(site + "/jobs/1/edit")).contains("Choose a file to replace it");
    assertThat(get(site + "/api/jobs/1/xml")).contains("too large for this heap");
    assertThat(sandbox.run("jobs", "show", 1, "--xml").err()).contains("too large for this heap");
    server.terminate().awaitExit().succeeded();
  }

  /** Within limits.xml-size, and 60 MB as a Java string. */
  private static String hugeXml() {
    return "<a>€" + "x".repeat(30 << 20) + "</a>";
  }

  private static String get(String url) throws IOException, InterruptedException {
    var request =
        HttpRequest.newBuilder(URI.create(url)).header("Authorization", "Bearer " + TOKEN);
    return HttpClient.newHttpClient().send(request.build(), BodyHandlers.ofString()).body();
  }

  private static String invoiceWithAttachment(int characters) {
    var file = new byte[characters / 4 * 3];
    new Random(1).nextBytes(file);
    return INVOICE.replaceFirst(
        "(?=<cac:AccountingSupplierParty>)",
        """
        <cac:AdditionalDocumentReference><cbc:ID>A</cbc:ID><cac:Attachment>
          <cbc:EmbeddedDocumentBinaryObject mimeCode="application/pdf" filename="a.pdf">%s</cbc:EmbeddedDocumentBinaryObject>
        </cac:Attachment></cac:AdditionalDocumentReference>
        """
            .formatted(Base64.getEncoder().encodeToString(file)));
  }

  @Test
  void aStylesheetThatNeverEndsFailsOnlyItsOwnJob() throws SQLException {
    sandbox.write("types/spin/type.yaml", "root: spin\nschema: spin.xsd\nstylesheet: spin.xsl\n");
    sandbox.write(
        "types/spin/spin.xsd",
        "<schema xmlns='http://www.w3.org/2001/XMLSchema'><element name='spin'/></schema>");
    sandbox.write(
        "types/spin/spin.xsl",
        """
        <xsl:stylesheet xmlns:xsl="http://www.w3.org/1999/XSL/Transform" version="3.0"
            xmlns:xs="http://www.w3.org/2001/XMLSchema">
          <xsl:template match="/spin">
            <xsl:variable name="all" select="1 to xs:integer(.)"/>
            <xsl:value-of select="sum(for $a in $all, $b in $all return $a mod $b)"/>
          </xsl:template>
        </xsl:stylesheet>
        """);
    // One thread: the last job shows that it came back. The first may time out while it warms up.
    insert(List.of(NOTE, "<spin>2000000000</spin>", NOTE));

    Result work = sandbox.set("queue.job-timeout", "10s").run("work", "--threads", 1, "--drain");

    work.succeeded();
    assertThat(database.column(ENDINGS)).endsWith("TIMED_OUT", "FINISHED");
  }

  private void insert(List<String> contents) throws SQLException {
    try (Connection connection = database.connect();
        PreparedStatement insert =
            connection.prepareStatement(
                "INSERT INTO job_queue (content, recipients) VALUES (?, 'ana@example.com')")) {
      for (String content : contents) {
        insert.setString(1, content);
        insert.executeUpdate();
      }
    }
  }
}
