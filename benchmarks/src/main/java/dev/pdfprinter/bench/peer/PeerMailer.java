package dev.pdfprinter.bench.peer;

import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.InternetHeaders;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.util.StreamProvider;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;

/** One thread's kept connection. Its mails have the parts that PDF Printer's have. */
final class PeerMailer {
  /** What a mail is made of. Its files go by their endings, such as "pdf". */
  record Letter(String title, String sender, String text, Map<String, byte[]> files) {
    byte[] pdf() {
      return Objects.requireNonNull(files.get("pdf"));
    }
  }

  private final Session session;
  private final Transport connection;

  PeerMailer(Session session) throws MessagingException {
    this.session = session;
    this.connection = session.getTransport("smtp");
    connection.connect();
  }

  static Session session(String smtpPort) {
    // Otherwise each part of each mail would search the class path for it.
    System.setProperty(
        StreamProvider.class.getName(), StreamProvider.provider().getClass().getName());
    var properties = new Properties();
    properties.put("mail.smtp.host", "127.0.0.1");
    properties.put("mail.smtp.port", smtpPort);
    // Otherwise every mail would ask the resolver for this machine's name.
    properties.put("mail.smtp.localhost", "example.com");
    properties.put("mail.from", "billing@example.com");
    properties.put("mail.smtp.socketFactory", new PromptSockets());
    return Session.getInstance(properties);
  }

  void send(String recipient, Letter letter) throws MessagingException {
    var text = new MimeBodyPart();
    text.setText(letter.text(), "UTF-8");
    var html = new MimeBodyPart();
    String escaped = letter.text().replace("&", "&amp;").replace("<", "&lt;");
    html.setText("<p>" + escaped.replace("\n", "<br>") + "</p>", "UTF-8", "html");
    var body = new MimeBodyPart();
    body.setContent(new MimeMultipart("alternative", text, html));
    var parts = new MimeMultipart(body);
    for (Map.Entry<String, byte[]> file : letter.files().entrySet()) {
      String name = letter.title() + "." + file.getKey();
      parts.addBodyPart(attachment(name, "application/" + file.getKey(), file.getValue()));
    }
    var message = new MimeMessage(session);
    message.setFrom();
    message.setRecipients(Message.RecipientType.TO, recipient);
    message.setSubject(letter.title() + " – " + letter.sender(), "UTF-8");
    message.setContent(parts);
    connection.sendMessage(message, message.getAllRecipients());
  }

  /** Encoded by the JDK, which is faster at that than Jakarta Mail. */
  private static MimeBodyPart attachment(String name, String type, byte[] content)
      throws MessagingException {
    var headers = new InternetHeaders();
    headers.setHeader("Content-Type", type);
    headers.setHeader("Content-Transfer-Encoding", "base64");
    var part = new MimeBodyPart(headers, Base64.getMimeEncoder().encode(content));
    part.setFileName(name);
    return part;
  }
}
