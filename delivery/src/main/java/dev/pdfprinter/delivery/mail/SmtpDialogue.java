package dev.pdfprinter.delivery.mail;

import static java.util.Objects.requireNonNull;

import dev.pdfprinter.delivery.mail.Reply.Step;
import dev.pdfprinter.delivery.mail.SendResult.Kind;
import dev.pdfprinter.delivery.network.Causes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One mail over one connection, from MAIL FROM to the reply to the final dot. */
final class SmtpDialogue {
  /**
   * After a mark this slow, a millisecond is worth spending to see if the server is still there.
   */
  private static final Duration SLOW_MARK = Duration.ofMillis(100);

  private static final String NO_UTF8 =
      "The mail server lacks SMTPUTF8, which %s needs. Use an address in plain ASCII.";

  /** How far the dialogue got, which says what may be done with the connection and the mail. */
  enum Progress {
    /** The server has not agreed to a mail. On an old connection that says little. */
    NOT_BEGUN,
    BEGUN,
    /** Whatever is written now is part of the mail. */
    IN_TEXT,
    /** The callback has run, and must not run again. */
    MARKED,
    REFUSED_AT_DOT,
    ACCEPTED
  }

  private final SmtpConnection server;
  private final Envelope envelope;
  private final long maxSize;
  private final Function<Reply, Kind> judge;
  private final Map<String, SendResult> settled = new HashMap<>();
  private Progress progress = Progress.NOT_BEGUN;

  SmtpDialogue(
      SmtpConnection server, Envelope envelope, long maxSize, Function<Reply, Kind> judge) {
    this.server = server;
    this.envelope = envelope;
    this.maxSize = maxSize;
    this.judge = judge;
  }

  Progress progress() {
    return progress;
  }

  /**
   * Runs the dialogue.
   *
   * @throws IOException if the line broke before the dot, so that nothing was sent
   */
  List<SendResult> run(BeforeDot beforeDot) throws IOException {
    if (!server.carriesUtf8()) {
      for (Address sender : List.of(envelope.from(), envelope.returnPath())) {
        if (sender.needsUtf8()) {
          return settleRest(Kind.REFUSED, NO_UTF8.formatted(sender.mailbox()));
        }
      }
    }
    ByteBuffer message = Mime.encode(envelope, server.carriesUtf8());
    long limit = Math.min(maxSize, server.sizeLimit());
    int size = message.limit();
    if (size > limit) {
      return envelope.tooLarge(size, limit);
    }
    Reply reply = server.say(Step.MAIL, mailFrom());
    if (!reply.isPositive()) {
      return refuseRest(reply);
    }
    progress = Progress.BEGUN;
    offerRecipients();
    if (unsettled().isEmpty()) {
      return outcomes();
    }
    reply = server.beginData();
    if (!reply.isPositive()) {
      return refuseRest(reply);
    }
    progress = Progress.IN_TEXT;
    server.write(message);
    if (Thread.currentThread().isInterrupted()) {
      return envelope.interrupted();
    }
    mark(beforeDot);
    return finish();
  }

  /** Gives this outcome to everyone who has none yet, and returns all of them. */
  List<SendResult> settleRest(Kind kind, String reply) {
    unsettled().forEach(mailbox -> settled.put(mailbox, new SendResult(mailbox, kind, reply)));
    return outcomes();
  }

  private String mailFrom() {
    boolean utf8 =
        server.carriesUtf8()
            && (Mime.needsUtf8(envelope)
                || envelope.returnPath().needsUtf8()
                || envelope.recipients().stream().anyMatch(Address::needsUtf8));
    return "MAIL FROM:<" + envelope.returnPath().mailbox() + ">" + (utf8 ? " SMTPUTF8" : "");
  }

  private void offerRecipients() throws IOException {
    for (String mailbox : envelope.recipients()) {
      if (Address.needsUtf8(mailbox) && !server.carriesUtf8()) {
        settled.put(mailbox, new SendResult(mailbox, Kind.REFUSED, NO_UTF8.formatted(mailbox)));
        continue;
      }
      Reply reply = server.say(Step.RCPT, "RCPT TO:<" + mailbox + ">");
      if (!reply.isPositive()) {
        Kind kind = judge.apply(reply);
        if (kind == Kind.OUTAGE || reply.code() == 421) {
          settleRest(kind, reply.text());
          return;
        }
        settled.put(mailbox, new SendResult(mailbox, kind, reply.text()));
      }
    }
  }

  private void mark(BeforeDot beforeDot) throws IOException {
    long start = System.nanoTime();
    beforeDot.mark(unsettled());
    progress = Progress.MARKED;
    if (System.nanoTime() - start > SLOW_MARK.toNanos()) {
      server.requireSilence();
    }
    server.awaitVerdictPatiently();
  }

  /** From here on, only a refusal proves that the mail did not arrive. */
  private List<SendResult> finish() {
    try {
      Reply verdict = server.say(Step.DOT, ".");
      if (verdict.code() == 250) {
        progress = Progress.ACCEPTED;
        return settleRest(Kind.ACCEPTED, verdict.text());
      } else if (verdict.isRefusal()) {
        progress = Progress.REFUSED_AT_DOT;
        return refuseRest(verdict);
      }
      return inDoubt("the server replied " + verdict.text());
    } catch (IOException | RuntimeException e) {
      return inDoubt(Causes.describe(e));
    }
  }

  private List<SendResult> inDoubt(String cause) {
    return settleRest(
        Kind.IN_DOUBT,
        "No verdict came after the mail's final dot (%s). Look for %s in the mail server's log."
            .formatted(cause, envelope.mail().messageId()));
  }

  private List<SendResult> refuseRest(Reply refusal) {
    return settleRest(judge.apply(refusal), refusal.text());
  }

  private List<String> unsettled() {
    return envelope.recipients().stream().filter(each -> !settled.containsKey(each)).toList();
  }

  private List<SendResult> outcomes() {
    return envelope.recipients().stream().map(each -> requireNonNull(settled.get(each))).toList();
  }
}
