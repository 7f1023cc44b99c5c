package dev.pdfprinter.delivery.mail;

import static dev.pdfprinter.delivery.mail.SendResult.Kind.ACCEPTED;
import static dev.pdfprinter.delivery.mail.SendResult.Kind.IN_DOUBT;
import static dev.pdfprinter.delivery.mail.SendResult.Kind.OUTAGE;
import static dev.pdfprinter.delivery.mail.SendResult.Kind.REFUSED;
import static dev.pdfprinter.delivery.mail.SendResult.Kind.TRY_LATER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.pdfprinter.delivery.account.Account;
import dev.pdfprinter.delivery.mail.SendResult.Kind;
import dev.pdfprinter.testservers.mail.Answer;
import dev.pdfprinter.testservers.mail.SmtpServer;
import dev.pdfprinter.testservers.mail.Step;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a refusal means, given what has happened to other mails. */
class OutageDetectionTest extends Sending {
  private static final Predicate<List<String>> FOREIGN = to -> !to.get(0).endsWith("@example.com");
  private static final Predicate<List<String>> BAD = to -> to.get(0).contains("bad");

  @AutoClose private final SmtpServer smtp = SmtpServer.started();
  private final Mailer mailer = open(new Account(smtp.url()));

  @ParameterizedTest
  @CsvSource({
    "RCPT, 554 5.7.1 Access denied, REFUSED",
    "RCPT, 450 4.1.7 Unverified address, TRY_LATER",
    "RCPT, 451 4.3.0 Lookup failure, TRY_LATER",
    "DATA, 554 Transaction failed, REFUSED",
    "DATA, , TRY_LATER",
    "DOT, 451 4.3.0 Queue file write error, TRY_LATER",
    "DOT, 554 Email address is not verified, REFUSED"
  })
  void theThirdMailInARowShowsAnOutageAndNamesTheFirstTwo(Step step, String reply, Kind alone) {
    smtp.on(step).answer(reply == null ? Answer.hangUp() : Answer.reply(reply));
    List<Mail> mails = mails(4, "%d@customer.example");

    assertThat(sendAll(mails)).containsExactly(alone, alone, OUTAGE, OUTAGE);
    assertThat(mailer.takeOutageVictims())
        .containsExactlyInAnyOrder(mails.get(0).messageId(), mails.get(1).messageId());
    assertThat(mailer.takeOutageVictims()).isEmpty();
    smtp.behave();
    assertThat(sendAll(mails)).containsOnly(ACCEPTED);
    assertThat(smtp.count()).isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource({
    "RCPT, 550 5.1.1 No such user",
    "RCPT, 550 No such user",
    "RCPT, 450 4.2.1 The user is receiving mail too quickly: rate limit",
    "RCPT, 421 4.2.1 Mailbox throttled",
    "RCPT, 450 4.2.0 Greylisted",
    "DOT, 450 4.2.1 Too many messages for this mailbox",
    "DOT, 552 5.3.4 Too large"
  })
  void repliesAboutMailboxesAndSizesNeverAddUp(Step step, String reply) {
    smtp.on(step).when(to -> !to.get(0).startsWith("postmaster@")).reply(reply);

    assertThat(sendAll(mails(12, "a@%d.example"))).doesNotContain(OUTAGE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "421 4.7.0 Slow down",
        "451 4.7.1 Rate limit",
        "454 4.7.1 No",
        "554 5.7.1 Blocked"
      })
  void oneDomainIsNoOutage(String reply) {
    smtp.on(Step.RCPT).when(BAD).reply(reply);

    assertThat(sendAll(mails(12, "%d@bad.example"))).doesNotContain(OUTAGE);
    assertThat(smtp.count()).isZero();
  }

  @Test
  void someMailboxesOfTheOnlyDomainAreNoOutage() {
    send(mailer, "good@customer.example");
    smtp.on(Step.RCPT).when(BAD).reply("554 5.7.1 Blocked");

    assertThat(sendAll(mails(12, "bad%d@customer.example"))).containsOnly(REFUSED);
    assertThat(smtp.count()).isOne();
  }

  @Test
  void greylistingOfEveryCustomerIsNoOutage() {
    smtp.on(Step.RCPT).when(FOREIGN).reply("451 4.7.1 Greylisted");

    assertThat(sendAll(mails(12, "a@%d.example"))).containsOnly(TRY_LATER);
  }

  @Test
  void aBareRefusalOfEvenThePostmastersIsAnOutageThoughAllMailIsForOneDomain() {
    smtp.on(Step.RCPT).reply("550 relay not permitted");

    assertThat(sendAll(mails(3, "%d@customer.example"))).containsExactly(REFUSED, REFUSED, OUTAGE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "554 5.7.1 Relay access denied",
        "550 relay not permitted",
        "553 Not in my rcpthosts"
      })
  void relayingDeniedIsAnOutageThoughOurOwnDomainIsTaken(String reply) {
    smtp.on(Step.RCPT).when(FOREIGN).reply(reply);

    assertThat(sendAll(mails(3, "a@%d.example"))).containsExactly(REFUSED, REFUSED, OUTAGE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"554 5.7.1 Relay access denied", "550 relay not permitted"})
  void aCopyToOurselvesDoesNotHideRelayingDenied(String reply) {
    smtp.on(Step.RCPT).when(FOREIGN).reply(reply);
    send(mailer, "a@1.example", ANN);
    send(mailer, "a@2.example", ANN);

    assertThat(kinds(send(mailer, "a@3.example", ANN))).containsExactly(OUTAGE, ACCEPTED);
    assertThat(mailer.takeOutageVictims()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({"a@other.example, 550 relay not permitted", "a@customer.example, 554 5.7.1 Denied"})
  void anAddressThatWasTakenLatelyAndIsRefusedNowShowsAnOutage(String earlier, String reply) {
    send(mailer, earlier);
    smtp.on(Step.RCPT).when(FOREIGN).reply(reply);

    assertThat(sendAll(mails(3, "%d@customer.example"))).containsExactly(REFUSED, REFUSED, OUTAGE);
  }

  @Test
  void theLastMailThatAnOutageRefusesIsNotBlamedThoughTheControlIsTaken() {
    smtp.on(Step.RCPT).times(5).reply("554 5.7.1 Denied"); // Four mails and one control.

    assertThat(sendAll(mails(5, "%d@customer.example")))
        .containsExactly(REFUSED, REFUSED, OUTAGE, OUTAGE, ACCEPTED);
  }

  @Test
  void severalBlockedDomainsAreNoOutageWhileAnotherIsTaken() {
    send(mailer, "a@customer.example");
    smtp.on(Step.RCPT).when(BAD).reply("554 5.7.1 Blocked");

    assertThat(sendAll(mails(12, "a@bad%d.example"))).containsOnly(REFUSED);
  }

  @Test
  void refusalsWithAnAcceptedMailBetweenThemAreNoOutage() {
    smtp.on(Step.DOT).when(BAD).reply("554 5.7.1 Spam");

    for (int round = 0; round < 3; round++) {
      assertThat(sendAll(mails(2, round + "bad%d@example.com"))).containsOnly(REFUSED);
      send(mailer, ANN);
    }
  }

  @Test
  void mailsToOneAddressProveLess() {
    smtp.on(Step.DOT).reply("554 5.7.1 No");

    assertThat(sendAll(mails(9, ANN))).containsOnly(REFUSED);
    assertThat(sendAll(mails(1, ANN))).containsOnly(OUTAGE);
  }

  @Test
  void mailsThatAreRefusedAgainAfterAnotherGotThroughAreAtFault() {
    smtp.on(Step.DOT).when(BAD).reply("554 5.7.1 Spam");
    List<Mail> bad = mails(5, "bad%d@example.com");
    assertThat(sendAll(bad)).endsWith(OUTAGE);

    send(mailer, ANN);

    assertThat(sendAll(bad)).containsOnly(REFUSED);
  }

  @Test
  void aDomainThatAloneIsRefusedAtTheDotHoldsTheOthersOnlyOnce() {
    smtp.on(Step.DOT).when(BAD).reply("451 4.7.1 Ratelimit");
    assertThat(sendAll(mails(3, "%d@bad.example"))).endsWith(OUTAGE);

    send(mailer, ANN);

    assertThat(sendAll(mails(12, "more%d@bad.example"))).containsOnly(TRY_LATER);
  }

  @Test
  void aServerThatComesAndGoesBlamesNoneOfTheBacklog() {
    List<Mail> backlog = mails(12, "%d@example.com");
    for (int window = 0; window < 3; window++) {
      smtp.on(Step.DOT).reply("554 5.7.0 Over quota");
      List<Mail> waiting = backlog.subList(window, backlog.size());
      assertThat(sendAll(waiting).subList(2, waiting.size())).containsOnly(OUTAGE);
      assertThat(mailer.takeOutageVictims()).hasSize(2);
      smtp.behave();
      send(mailer, waiting.get(0));
    }
  }

  @Test
  void aSlowAcceptanceFromBeforeAnOutageDoesNotEndIt() {
    var release = new CompletableFuture<Boolean>();
    var slow = sendWithLateAcceptance(ANN, release);
    smtp.on(Step.DOT).reply("554 5.7.0 No");
    List<Mail> mails = mails(3, "%d@example.com");
    sendAll(mails);

    release.complete(true);

    assertThat(kinds(slow.join())).containsExactly(ACCEPTED);
    assertThat(sendAll(mails)).containsOnly(OUTAGE);
  }

  /** After the dot, a filter may well refuse several mails while it is still reading a good one. */
  @ParameterizedTest
  @CsvSource({"RCPT, OUTAGE", "DATA, OUTAGE", "DOT, REFUSED"})
  void aSlowAcceptanceHidesNoOutageBeforeTheDot(Step step, Kind third) {
    var release = new CompletableFuture<Boolean>();
    var slow = sendWithLateAcceptance(ANN, release);
    smtp.on(step).reply("554 5.7.1 No");
    List<Mail> mails = mails(3, "%d@customer.example");
    assertThat(sendAll(mails.subList(0, 2))).containsOnly(REFUSED);

    release.complete(true);

    assertThat(kinds(slow.join())).containsExactly(ACCEPTED);
    assertThat(sendAll(mails.subList(2, 3))).containsExactly(third);
  }

  @ParameterizedTest
  @EnumSource(names = {"RCPT", "DATA", "DOT"})
  void aSlowRefusalFromAnOutageThatHasEndedIsNotTheMailsFault(Step step) {
    var release = new CompletableFuture<Boolean>();
    var arrived = new CompletableFuture<Boolean>();
    smtp.on(step)
        .when(to -> !to.contains(ANN) || !arrived.complete(true) || release.join())
        .reply("554 5.7.1 No");
    var slow = CompletableFuture.supplyAsync(() -> send(mailer, ANN));
    arrived.join();
    List<Mail> mails = mails(3, "%d@customer.example");
    assertThat(sendAll(mails)).endsWith(OUTAGE);
    smtp.behave();
    assertThat(sendAll(mails)).containsOnly(ACCEPTED);

    release.complete(true);

    assertThat(kinds(slow.join())).containsExactly(OUTAGE);
    assertThat(kinds(send(mailer, ANN))).containsExactly(ACCEPTED);
    smtp.on(step).reply("554 5.7.1 No");
    assertThat(kinds(send(mailer, ANN))).containsExactly(REFUSED);
  }

  @Test
  void anOutageThatIsOverBeforeTheControlCheckFailsNoMail() {
    send(mailer, ANN);
    smtp.on(Step.RCPT).times(3).reply("554 5.7.1 No");
    List<Mail> mails = mails(3, "%d@customer.example");

    assertThat(sendAll(mails)).containsExactly(REFUSED, REFUSED, OUTAGE);
    assertThat(mailer.takeOutageVictims()).hasSize(2);
    assertThat(sendAll(mails)).containsOnly(ACCEPTED);
  }

  @Test
  void anAcceptanceDoesNotDisproveARefusalThatCameAfterIt() {
    var release = new CompletableFuture<Boolean>();
    var arrived = new CompletableFuture<Boolean>();
    var accept = new CompletableFuture<Boolean>();
    smtp.on(Step.DOT)
        .when(to -> to.contains(ANN) && arrived.complete(true) && release.join())
        .reply("554 5.7.1 No");
    Mail first = mail(mailer, ANN);
    var refused = CompletableFuture.supplyAsync(() -> send(mailer, first));
    arrived.join();
    var accepted = sendWithLateAcceptance("bob@example.com", accept);
    release.complete(true);
    assertThat(kinds(refused.join())).containsExactly(REFUSED);
    accept.complete(true);
    assertThat(kinds(accepted.join())).containsExactly(ACCEPTED);

    smtp.on(Step.DOT).reply("554 5.7.1 No");

    assertThat(sendAll(mails(3, "%d@customer.example"))).endsWith(OUTAGE);
    assertThat(mailer.takeOutageVictims()).contains(first.messageId());
  }

  @Test
  void afterThreeDoubtsMailIsHeldUntilATrialIsConfirmed() {
    smtp.on(Step.DOT).answer(Answer.hangUp());
    assertThat(sendAll(mails(3, "%d@example.com"))).containsOnly(IN_DOUBT);
    smtp.behave();

    assertThatThrownBy(mailer::probe).hasMessageContaining("in doubt");
    assertThat(kinds(send(mailer, ANN))).containsExactly(OUTAGE);
    await().ignoreExceptions().untilAsserted(mailer::probe);
    assertThat(sendAll(mails(3, ANN))).containsOnly(ACCEPTED);
  }

  /** Returns once the server has the mail. Its reply waits for the release. */
  private CompletableFuture<List<SendResult>> sendWithLateAcceptance(
      String address, CompletableFuture<Boolean> release) {
    var arrived = new CompletableFuture<Boolean>();
    smtp.recordWith(
        mail -> {
          arrived.complete(true);
          release.join();
        });
    var sending = CompletableFuture.supplyAsync(() -> send(mailer, address));
    arrived.join();
    return sending;
  }

  private List<Mail> mails(int count, String address) {
    return IntStream.range(0, count).mapToObj(n -> mail(mailer, address.formatted(n))).toList();
  }

  private List<Kind> sendAll(List<Mail> mails) {
    return mails.stream().map(mail -> send(mailer, mail).get(0).kind()).toList();
  }
}
