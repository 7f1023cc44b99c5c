package dev.pdfprinter.delivery.mail;

import dev.pdfprinter.delivery.account.Account;
import dev.pdfprinter.delivery.mail.SendResult.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;

/** What the tests of sending share. */
abstract class Sending {
  static final Address SENDER = new Address("billing@example.com", "Example Billing");
  static final String ANN = "ann@example.com";
  static final String BOB = "bob@example.com";
  static final String CEM = "cem@example.com";
  static final byte[] PDF = new byte[30_000];

  static {
    new Random(1).nextBytes(PDF);
  }

  /** The addresses given to each call of the callback. */
  final List<List<String>> marks = new CopyOnWriteArrayList<>();

  private final List<Mailer> opened = new ArrayList<>();

  @AfterEach
  void closeMailers() {
    opened.forEach(Mailer::close);
  }

  static MailSettings settings(Account account) {
    return new MailSettings(account).from(SENDER);
  }

  Mailer open(MailSettings settings) {
    opened.add(Mailer.open(settings));
    return opened.get(opened.size() - 1);
  }

  Mailer open(Account account) {
    return open(settings(account));
  }

  static Mail mail(Mailer mailer, String... to) {
    return mail(mailer, null, PDF, to);
  }

  static Mail mail(Mailer mailer, Address from, byte[] pdf, String... to) {
    return new Mail(
        mailer.newMessageId(),
        from,
        addresses(to),
        List.of(),
        List.of(),
        List.of(),
        "Invoice 7",
        "Your invoice is attached.",
        null,
        List.of(Attachment.pdf("invoice-7", pdf)));
  }

  static List<Address> addresses(String... mailboxes) {
    return Arrays.stream(mailboxes).map(mailbox -> new Address(mailbox, null)).toList();
  }

  List<SendResult> send(Mailer mailer, String... to) {
    return send(mailer, mail(mailer, to));
  }

  List<SendResult> send(Mailer mailer, Mail mail) {
    return mailer.send(mail, mail.to().stream().map(Address::mailbox).toList(), marks::add);
  }

  static List<Kind> kinds(List<SendResult> outcomes) {
    return outcomes.stream().map(SendResult::kind).toList();
  }
}
