package dev.pdfprinter.delivery.mail;

import static dev.pdfprinter.delivery.mail.SendResult.Kind.ACCEPTED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.pdfprinter.delivery.account.Account;
import dev.pdfprinter.delivery.account.OAuthClient;
import dev.pdfprinter.testservers.Certificate;
import dev.pdfprinter.testservers.Loopback;
import dev.pdfprinter.testservers.mail.SmtpServer;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoginTest extends Sending {
  @AutoClose private final SmtpServer smtp = SmtpServer.started();
  private final AtomicInteger tokensIssued = new AtomicInteger();
  private volatile int tokenSeconds = 3600;
  private HttpServer oauth;

  @BeforeEach
  void startTokenServer() throws IOException {
    oauth = HttpServer.create(Loopback.address(0), 0);
    oauth.createContext("/token", this::issueToken);
    oauth.start();
  }

  @AfterEach
  void stopTokenServer() {
    oauth.stop(0);
  }

  @ParameterizedTest(name = "implicit: {0}")
  @ValueSource(booleans = {false, true})
  void tlsChecksTheAuthorityAndTheHostName(boolean implicit) {
    Certificate certificate = Certificate.localhost();
    String url =
        (implicit ? smtp.implicitTls(certificate) : smtp.requireStartTls(certificate)).url();
    var wrongName = new Account(url.replace("localhost", "127.0.0.1")).caFile(certificate.caFile());
    assertHeld(open(new Account(url).startTls(true)), "mail.ca-file");
    assertHeld(open(wrongName), "certificate is not trusted");

    Mailer mailer = open(new Account(url).caFile(certificate.caFile()));
    assertThat(kinds(send(mailer, ANN))).containsExactly(ACCEPTED);
    assertThat(kinds(send(mailer, BOB))).containsExactly(ACCEPTED);
  }

  @Test
  void aRequiredStartTlsNeverFallsBackToClearText() {
    assertHeld(open(new Account(smtp.url()).startTls(true)), "does not offer STARTTLS");
  }

  @Test
  void aWrongPasswordHoldsTheMail() {
    smtp.requireLogin("printer", "pässword:@/");
    assertHeld(open(new Account(smtp.url()).login("printer", "wrong-secret")), "mail.password");
    assertHeld(open(new Account(smtp.url())), "530 5.7.0");

    Mailer mailer = open(new Account(smtp.url().replace("//", "//printer:p%C3%A4ssword:@%2F@")));
    assertThat(kinds(send(mailer, ANN))).containsExactly(ACCEPTED);
    assertThat(mailer.location()).isEqualTo(smtp.url());
  }

  @Test
  void aTokenIsKeptUntilItIsRefused() throws Exception {
    smtp.requireLogin(SENDER.mailbox(), "token-1");
    Mailer mailer = withOAuth("s&cret");
    mailer.probe();
    mailer.probe();
    assertThat(tokensIssued).hasValue(1);

    smtp.requireLogin(SENDER.mailbox(), "token-2");
    assertThat(kinds(send(mailer, ANN))).containsExactly(SendResult.Kind.OUTAGE);
    assertThat(kinds(send(mailer, ANN))).containsExactly(ACCEPTED);
  }

  @Test
  void aTokenIsRenewedBeforeItExpires() throws Exception {
    tokenSeconds = 1;
    Mailer mailer = withOAuth("s&cret");
    smtp.requireLogin(SENDER.mailbox(), "token-1");
    mailer.probe();
    smtp.requireLogin(SENDER.mailbox(), "token-2");

    assertThat(kinds(send(mailer, ANN))).containsExactly(ACCEPTED);
  }

  @Test
  void aWrongClientSecretHoldsTheMail() {
    assertHeld(withOAuth("wrong-secret"), "invalid_client");
  }

  private Mailer withOAuth(String secret) {
    String url = "http://127.0.0.1:" + oauth.getAddress().getPort() + "/token";
    var client = new OAuthClient(url, "app", secret, "mail");
    return open(new Account(smtp.url()).login(SENDER.mailbox(), null).oauth(client));
  }

  private void assertHeld(Mailer mailer, String cause) {
    SendResult outcome = send(mailer, ANN).get(0);
    assertThat(outcome.kind()).isEqualTo(SendResult.Kind.OUTAGE);
    assertThat(outcome.reply()).contains(cause).doesNotContain("wrong-secret");
    assertThatExceptionOfType(MailException.class)
        .isThrownBy(mailer::probe)
        .withMessageContaining(cause);
    assertThat(smtp.count()).isZero();
  }

  private void issueToken(HttpExchange exchange) throws IOException {
    try (exchange) {
      boolean right =
          new String(exchange.getRequestBody().readAllBytes(), UTF_8)
              .equals(
                  "grant_type=client_credentials&client_id=app&client_secret=s%26cret&scope=mail");
      String reply =
          right
              ? "{\"access_token\": \"token-%d\", \"expires_in\": %d}"
                  .formatted(tokensIssued.incrementAndGet(), tokenSeconds)
              : "{\"error\": \"invalid_client\"}";
      exchange.sendResponseHeaders(right ? 200 : 401, reply.length());
      exchange.getResponseBody().write(reply.getBytes(UTF_8));
    }
  }
}
