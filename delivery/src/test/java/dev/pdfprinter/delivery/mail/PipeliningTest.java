package dev.pdfprinter.delivery.mail;

import static dev.pdfprinter.delivery.mail.SendResult.Kind.ACCEPTED;
import static dev.pdfprinter.delivery.mail.SendResult.Kind.REFUSED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.delivery.account.Account;
import dev.pdfprinter.delivery.mail.SendResult.Kind;
import dev.pdfprinter.testservers.mail.Answer;
import dev.pdfprinter.testservers.mail.ReceivedMail;
import dev.pdfprinter.testservers.mail.SmtpServer;
import dev.pdfprinter.testservers.mail.Step;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A server that takes the first three commands of a mail at once. */
class PipeliningTest extends MailerContract {
  @AutoClose
  private final SmtpServer smtp = SmtpServer.started().announce("SMTPUTF8", "PIPELINING");

  @Override
  Account account() {
    return new Account(smtp.url());
  }

  @Override
  List<ReceivedMail> received() {
    return smtp.mails();
  }

  @ParameterizedTest
  @CsvSource({
    "MAIL, , OUTAGE",
    "MAIL, 421 4.7.0 Bye, OUTAGE",
    "MAIL, 552 5.3.4 Too big, REFUSED",
    "RCPT, , TRY_LATER",
    "RCPT, 450 4.2.0 Greylisted, TRY_LATER",
    "RCPT, 550 5.1.1 No such user, REFUSED",
    "DATA, , TRY_LATER",
    "DATA, 451 4.3.0 Later, TRY_LATER",
    "DATA, 554 5.7.1 No, REFUSED"
  })
  void eachReplyIsTakenForItsOwnCommand(Step step, String reply, Kind expected) {
    send(mailer, BOB);
    smtp.on(step).answer(reply == null ? Answer.hangUp() : Answer.reply(reply));

    List<SendResult> outcomes = send(mailer, ANN);

    assertThat(kinds(outcomes)).containsExactly(expected);
    assertThat(outcomes.get(0).reply()).contains(reply == null ? "broke" : reply);
    assertThat(marks).containsExactly(List.of(BOB));
    smtp.behave();
    assertThat(kinds(send(mailer, ANN))).containsExactly(ACCEPTED);
    assertThat(smtp.copiesTo(ANN)).isOne();
  }

  @Test
  void serverThatAgreesToDataWithoutARecipientGetsNoText() throws IOException {
    try (var listener = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      var afterData = CompletableFuture.supplyAsync(() -> replyToAllThreeAtOnce(listener));

      Mailer own = open(new Account("smtp://127.0.0.1:" + listener.getLocalPort()));

      assertThat(kinds(send(own, ANN))).containsExactly(REFUSED);
      assertThat(afterData.join()).isEmpty();
      assertThat(marks).isEmpty();
    }
  }

  private static List<String> replyToAllThreeAtOnce(ServerSocket listener) {
    try (Socket client = listener.accept();
        var in = new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8))) {
      client.getOutputStream().write("220 Hello\r\n".getBytes(UTF_8));
      assertThat(in.readLine()).startsWith("EHLO");
      client.getOutputStream().write("250-Hello\r\n250 PIPELINING\r\n".getBytes(UTF_8));
      assertThat(in.readLine()).startsWith("MAIL");
      assertThat(in.readLine()).startsWith("RCPT");
      assertThat(in.readLine()).isEqualTo("DATA");
      client.getOutputStream().write("250 Ok\r\n550 5.1.1 Who?\r\n354 Go\r\n".getBytes(UTF_8));
      return in.lines().toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
