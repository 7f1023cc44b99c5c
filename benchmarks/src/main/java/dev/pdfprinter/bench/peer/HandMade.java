package dev.pdfprinter.bench.peer;

import dev.pdfprinter.app.logging.Logging;
import dev.pdfprinter.app.settings.Settings;
import dev.pdfprinter.bench.render.ApacheFop;
import dev.pdfprinter.bench.render.PeerFonts;
import jakarta.activation.DataHandler;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.util.ByteArrayDataSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.Map;

/**
 * The usual pipeline, for a plain page: a row a transaction with SKIP LOCKED, XSLT and FOP, and a
 * connection for each mail.
 */
public final class HandMade {
  public static final String TABLE =
      """
      CREATE TABLE job_queue (
        id bigserial PRIMARY KEY, content text NOT NULL, recipients text, doc_type text,
        status text NOT NULL DEFAULT 'NEW', document_url text);
      CREATE INDEX ON job_queue (id) WHERE status = 'NEW'
      """;
  private static final String NEXT =
      """
      SELECT id, content, recipients FROM job_queue
       WHERE status = 'NEW' ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED
      """;
  private static final String FINISH =
      "UPDATE job_queue SET status = 'FINISHED', document_url = ? WHERE id = ?";

  private final Path folder;
  private final UblToPdf printer;
  private final ApacheFop fop;
  private final Session session;

  private HandMade(Path folder, UblToPdf printer, ApacheFop fop, String smtpPort) {
    this.folder = folder;
    this.printer = printer;
    this.fop = fop;
    this.session = PeerMailer.session(smtpPort);
  }

  /** Takes a folder, the SMTP port, the threads, and the database's URL, user and password. */
  public static void main(String[] args) throws Exception {
    Logging.apply(Settings.of(Map.of("log.level", "error"))); // No peer pays for its logging.
    Path folder = Files.createDirectories(Path.of(args[0]));
    var fonts = PeerFonts.in(folder);
    var compiled = new UblToPdf();
    for (int i = 0; i < Integer.parseInt(args[2]); i++) {
      // FOP reads its configuration from a DOM, which threads cannot share.
      var pipeline = new HandMade(folder, compiled, new ApacheFop(fonts, false), args[1]);
      Connection connection = DriverManager.getConnection(args[3], args[4], args[5]);
      new Thread(() -> pipeline.work(connection)).start();
    }
  }

  private void work(Connection connection) {
    try (PreparedStatement next = connection.prepareStatement(NEXT);
        PreparedStatement finish = connection.prepareStatement(FINISH)) {
      connection.setAutoCommit(false);
      while (true) {
        boolean found;
        try (ResultSet job = next.executeQuery()) {
          found = job.next();
          if (found) {
            finish.setString(1, process(job).toUri().toString());
            finish.setLong(2, job.getLong("id"));
            finish.executeUpdate();
          }
        }
        connection.commit();
        if (!found) {
          Thread.sleep(50);
        }
      }
    } catch (Exception failure) {
      throw new IllegalStateException(failure);
    }
  }

  private Path process(ResultSet job) throws Exception {
    byte[] pdf = printer.print(job.getString("content"), fop);
    Path file = Files.write(folder.resolve(job.getLong("id") + ".pdf"), pdf);
    mail(job.getString("recipients"), pdf);
    return file;
  }

  private void mail(String recipient, byte[] pdf) throws MessagingException {
    var text = new MimeBodyPart();
    text.setText("Your invoice is attached.", "UTF-8");
    var attachment = new MimeBodyPart();
    attachment.setDataHandler(new DataHandler(new ByteArrayDataSource(pdf, "application/pdf")));
    attachment.setFileName("invoice.pdf");
    var message = new MimeMessage(session);
    message.setFrom();
    message.setRecipients(Message.RecipientType.TO, recipient);
    message.setSubject("Your invoice");
    message.setContent(new MimeMultipart(text, attachment));
    Transport.send(message);
  }
}
