package dev.pdfprinter.delivery.mail;

import static dev.pdfprinter.delivery.mail.SendResult.Kind.ACCEPTED;
import static dev.pdfprinter.delivery.mail.SendResult.Kind.REFUSED;
import static dev.pdfprinter.delivery.mail.SendResult.Kind.TRY_LATER;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pdfprinter.delivery.account.Account;
import dev.pdfprinter.testservers.mail.ReceivedMail;
import jakarta.mail.Message.RecipientType;
import jakarta.mail.Multipart;
import jakarta.mail.internet.InternetAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What holds whether mail goes to a server or into a folder. */
abstract class MailerContract extends Sending {
  Mailer mailer;

  abstract Account account();

  abstract List<ReceivedMail> received();

  @BeforeEach
  void openMailer() {
    mailer = open(account());
  }

  @Test
  void deliversEveryPartAsItWasGiven() throws Exception {
    String subject = "Rechnung für März: 請求書 😀 " + "ü".repeat(60);
    String text = "Dear Zoë,\r\n.\r\n.. dots\r\nFrom here " + "long ".repeat(400) + "end";
    byte[] ascii = "%PDF-1.4\nonly\nASCII\n.\n".getBytes(UTF_8);
    var mail =
        new Mail(
            mailer.newMessageId(),
            Address.parse("\"Müller, Söhne\" <rechnung@bücher.example>"),
            Address.parseList("\"Doe, \\\"Ann\\\"\" <ann@example.com>"),
            addresses(BOB),
            addresses(CEM),
            addresses("help@example.com"),
            subject,
            text,
            "<p>Dear Zoë</p>",
            List.of(Attachment.pdf("請求書 2026/7", PDF), new Attachment("a.csv", "text/csv", ascii)));

    var outcomes = mailer.send(mail, List.of(ANN, BOB, CEM), marks::add);

    assertThat(kinds(outcomes)).containsExactly(ACCEPTED, ACCEPTED, ACCEPTED);
    ReceivedMail got = received().get(0);
    assertThat(got.recipients()).containsExactly(ANN, BOB, CEM);
    assertThat(got.sender()).isEqualTo("rechnung@xn--bcher-kva.example");
    assertThat(got.messageId()).isEqualTo(mail.messageId()).endsWith("@example.com>");
    assertThat(got.subject()).isEqualTo(subject);
    assertThat(got.attachments()).containsOnlyKeys("請求書 2026-7.pdf", "a.csv");
    assertThat(got.attachments().values()).containsExactly(PDF, ascii);
    var message = got.message();
    assertThat(((InternetAddress) message.getFrom()[0]).getPersonal()).isEqualTo("Müller, Söhne");
    assertThat(((InternetAddress) message.getRecipients(RecipientType.TO)[0]).getPersonal())
        .isEqualTo("Doe, \"Ann\"");
    assertThat(message.getHeader("Cc")).containsExactly(BOB);
    assertThat(message.getHeader("Reply-To")).containsExactly("help@example.com");
    assertThat(message.getHeader("Auto-Submitted")).containsExactly("auto-generated");
    assertThat(message.getSentDate()).isNotNull();
    var forms = (Multipart) ((Multipart) message.getContent()).getBodyPart(0).getContent();
    assertThat(forms.getBodyPart(0).getContent()).isEqualTo(text);
    assertThat(forms.getBodyPart(1).getContent()).isEqualTo("<p>Dear Zoë</p>");
    String raw = new String(got.bytes(), ISO_8859_1);
    assertThat(raw).isASCII().doesNotContain(CEM);
    assertThat(raw.lines()).allMatch(line -> line.length() < 200);
  }

  @Test
  void longTextAndFilesOfAnyLengthArriveWhole() throws Exception {
    String dots = ".\r\n".repeat(150_000) + "space ";
    var large = new byte[3 * MimePart.BYTES_AT_ONCE];
    new Random(2).nextBytes(large);
    List<byte[]> files = List.of(new byte[0], large, Arrays.copyOf(large, large.length - 1));
    List<Address> nobody = List.of();
    var mail =
        new Mail(
            mailer.newMessageId(),
            null,
            addresses(ANN),
            nobody,
            nobody,
            nobody,
            "Dots",
            dots,
            null,
            files.stream().map(bytes -> Attachment.pdf("file", bytes)).toList());

    assertThat(kinds(send(mailer, mail))).containsExactly(ACCEPTED);

    ReceivedMail got = received().get(0);
    assertThat(((Multipart) got.message().getContent()).getBodyPart(0).getContent())
        .isEqualTo(dots);
    assertThat(got.attachments().values()).containsExactlyElementsOf(files);
    assertThat(new String(got.bytes(), ISO_8859_1).replace("\r\n", "")).doesNotContain("\r", "\n");
  }

  @Test
  void aSubjectStaysText() {
    var subjects = List.of("Hi\r\nBcc: eve@example.com", "=?UTF-8?B?SGk=?=", "x".repeat(2000), "");
    List<Address> none = List.of();
    for (String subject : subjects) {
      String id = mailer.newMessageId();
      send(
          mailer,
          new Mail(id, null, addresses(ANN), none, none, none, subject, "", null, List.of()));
    }

    assertThat(received())
        .extracting(ReceivedMail::subject)
        .containsExactlyInAnyOrder("Hi Bcc: eve@example.com", subjects.get(1), subjects.get(2), "");
  }

  @Test
  void aSecondTryGoesToItsEnvelopeAloneUnderTheSameId() throws Exception {
    Mail mail = mail(mailer, ANN, BOB);
    mailer.send(mail, List.of(BOB, BOB), marks::add);

    assertThat(marks).containsExactly(List.of(BOB));
    assertThat(received().get(0).recipients()).containsExactly(BOB);
    assertThat(received().get(0).messageId()).isEqualTo(mail.messageId());
    assertThat(received().get(0).message().getAllRecipients()).hasSize(2);
  }

  @Test
  void nothingHasArrivedWhenTheCallbackRunsAndItCanKeepItSo() {
    var leaseLost = new IllegalStateException("the lease is lost");
    BeforeDot withhold =
        mailboxes -> {
          assertThat(received()).isEmpty();
          throw leaseLost;
        };

    assertThatThrownBy(() -> mailer.send(mail(mailer, ANN), List.of(ANN), withhold))
        .isSameAs(leaseLost);
    send(mailer, BOB);
    assertThat(received()).flatExtracting(ReceivedMail::recipients).containsExactly(BOB);
  }

  @Test
  void anInterruptBeforeTheMarkWithholdsTheMail() {
    Thread.currentThread().interrupt();
    var outcomes = send(mailer, ANN);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(kinds(outcomes)).containsExactly(TRY_LATER);
    assertThat(marks).isEmpty();
    assertThat(received()).isEmpty();
  }

  @Test
  void anInterruptAfterTheMarkDoesNotLoseTheVerdict() {
    var outcomes =
        mailer.send(mail(mailer, ANN), List.of(ANN), any -> Thread.currentThread().interrupt());

    assertThat(Thread.interrupted()).isTrue();
    assertThat(kinds(outcomes)).containsExactly(ACCEPTED);
    assertThat(received()).hasSize(1);
  }

  @Test
  void aRedirectLeavesNoOtherAddressInTheEnvelope() throws Exception {
    var staging = open(settings(account()).redirectTo(Address.parse("staging@example.com")));
    var outcomes = send(staging, mail(staging, new Address(CEM, null), PDF, ANN, BOB));

    assertThat(marks).containsExactly(List.of(ANN, BOB));
    assertThat(outcomes).extracting(SendResult::mailbox).containsExactly(ANN, BOB);
    assertThat(outcomes.get(1).reply()).endsWith("(redirected to staging@example.com)");
    ReceivedMail got = received().get(0);
    assertThat(got.recipients()).containsExactly("staging@example.com");
    assertThat(got.sender()).isEqualTo(SENDER.mailbox());
    assertThat(got.message().getAllRecipients()).hasSize(1);
    assertThat(got.message().getHeader("X-Intended-To", null)).contains(ANN, BOB);
  }

  @Test
  void carriesAnAddressThatIsNotAscii() throws Exception {
    send(mailer, "łukasz@example.com");

    assertThat(received().get(0).recipients()).containsExactly("łukasz@example.com");
    assertThat(new String(received().get(0).bytes(), UTF_8)).contains("To: łukasz@example.com");
  }

  @Test
  void refusesAMailPastTheSizeLimit() {
    var outcomes = send(open(settings(account()).maxSize(PDF.length)), ANN);

    assertThat(kinds(outcomes)).containsExactly(REFUSED);
    assertThat(outcomes.get(0).reply()).contains("mail.max-size");
    assertThat(received()).isEmpty();
  }

  @Test
  void refusesAnEnvelopeThatIsNoAddress() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> mailer.send(mail(mailer), List.of(ANN + ">\r\nDATA"), marks::add));
  }

  @Test
  void threadsShareAMailer() {
    IntStream.range(0, 200).parallel().forEach(i -> send(mailer, i + "@example.com"));

    assertThat(received())
        .flatExtracting(ReceivedMail::recipients)
        .hasSize(200)
        .doesNotHaveDuplicates();
  }

  @Test
  void aProbeMailsNobody() throws Exception {
    mailer.probe();

    assertThat(received()).isEmpty();
  }
}
