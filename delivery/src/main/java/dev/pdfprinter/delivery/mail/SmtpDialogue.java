package dev.pdfprinter.delivery.mail;

import dev.pdfprinter.delivery.mail.Reply.Step;
import dev.pdfprinter.delivery.mail.SendResult.Kind;
import dev.pdfprinter.delivery.network.FailureCauses;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** One transaction over one connection, from MAIL FROM to the reply to the final dot. */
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
    /** The callback has run, and the dot was not sent. */
    MARKED,
    IN_DOUBT,
    REFUSED_AT_DOT,
    ACCEPTED
  }

  private final SmtpConnection server;
  private final Envelope envelope;
  private final long maxSize;
  private final RecipientReplies replies;
  private final List<String> taken = new ArrayList<>();
  private final Map<Step, Long> askedAt = new EnumMap<>(Step.class);
  private Step step = Step.MAIL;
  private Progress progress = Progress.NOT_BEGUN;

  SmtpDialogue(SmtpConnection server, Envelope envelope, long maxSize) {
    this.server = server;
    this.envelope = envelope;
    this.maxSize = maxSize;
    this.replies = new RecipientReplies(envelope.recipients());
  }

  Progress progress() {
    return progress;
  }

  /** The latest step. */
  Step step() {
    return step;
  }

  RecipientReplies replies() {
    return replies;
  }

  /** The recipients to whom the server said yes at RCPT. */
  List<String> taken() {
    return List.copyOf(taken);
  }

  /** The {@link System#nanoTime} at which a step began. */
  long askedAt(Step reached) {
    return askedAt.getOrDefault(reached, System.nanoTime());
  }

  /**
   * Runs the dialogue.
   *
   * @param dotAllowed asked at the last moment; a no leaves the recipients without a reply
   * @throws IOException if the line broke before the dot, so that nothing was sent
   */
  void run(BeforeDot beforeDot, BooleanSupplier dotAllowed) throws IOException {
    for (Address sender : List.of(envelope.from(), envelope.returnPath())) {
      if (sender.needsUtf8() && !server.carriesUtf8()) {
        replies.settleRest(Kind.REFUSED, NO_UTF8.formatted(sender.mailbox()));
        return;
      }
    }
    ByteBuffer message = Mime.encode(envelope, server.carriesUtf8());
    long limit = Math.min(maxSize, server.sizeLimit());
    if (message.limit() > limit) {
      envelope.tooLarge(message.limit(), limit).forEach(replies::settle);
    } else if (offerSender() && offerRecipients() && beginText()) {
      server.write(message);
      if (Thread.currentThread().isInterrupted()) {
        replies.settleRest(Kind.TRY_LATER, Envelope.INTERRUPTED);
        return;
      }
      mark(beforeDot);
      if (dotAllowed.getAsBoolean()) {
        finish();
      }
    }
  }

  private boolean offerSender() throws IOException {
    boolean utf8 =
        server.carriesUtf8()
            && (Mime.needsUtf8(envelope)
                || envelope.returnPath().needsUtf8()
                || envelope.recipients().stream().anyMatch(Address::needsUtf8));
    enter(Step.MAIL);
    String sender = envelope.returnPath().mailbox();
    String first = envelope.recipients().get(0);
    // With several recipients, each reply decides whether the next is offered.
    if (server.takesCommandsAhead()
        && envelope.recipients().size() == 1
        && (utf8 || !Address.needsUtf8(first))) {
      askedAt.put(Step.RCPT, System.nanoTime());
      askedAt.put(Step.DATA, System.nanoTime());
      server.sendAhead(sender, utf8, first);
    }
    return goesOn(server.offerSender(sender, utf8), Progress.BEGUN);
  }

  /** Returns whether there is anybody to send the mail to. */
  private boolean offerRecipients() throws IOException {
    enter(Step.RCPT);
    List<String> recipients = envelope.recipients();
    for (int i = 0; i < recipients.size(); i++) {
      String mailbox = recipients.get(i);
      if (Address.needsUtf8(mailbox) && !server.carriesUtf8()) {
        replies.settle(new SendResult(mailbox, Kind.REFUSED, NO_UTF8.formatted(mailbox)));
        continue;
      }
      Reply reply = server.offerRecipient(mailbox);
      if (reply.isPositive()) {
        taken.add(mailbox);
      } else if (reply.closesTheConnection()) {
        replies.refuse(mailbox, reply);
        replies.leaveOver(replies.open(), reply);
        return false;
      } else if (i > 0 && reply.mayMeanTooManyRecipients()) {
        replies.leaveOver(recipients.subList(i, recipients.size()), reply);
        break;
      } else {
        replies.refuse(mailbox, reply);
      }
    }
    return !taken.isEmpty();
  }

  private boolean beginText() throws IOException {
    enter(Step.DATA);
    return goesOn(server.beginData(), Progress.IN_TEXT);
  }

  private boolean goesOn(Reply reply, Progress next) {
    if (reply.isPositive()) {
      progress = next;
    } else {
      replies.refuseRest(reply);
    }
    return reply.isPositive();
  }

  private void mark(BeforeDot beforeDot) throws IOException {
    long start = System.nanoTime();
    beforeDot.mark(taken());
    progress = Progress.MARKED;
    if (System.nanoTime() - start > SLOW_MARK.toNanos()) {
      server.requireSilence();
    }
    server.awaitVerdictPatiently();
  }

  /** From here on, only a refusal proves that the mail did not arrive. */
  private void finish() {
    enter(Step.DOT);
    try {
      Reply verdict = server.say(Step.DOT, ".");
      if (verdict.code() == 250) {
        progress = Progress.ACCEPTED;
        replies.settleRest(Kind.ACCEPTED, verdict.text());
      } else if (verdict.isRefusal()) {
        progress = Progress.REFUSED_AT_DOT;
        replies.refuseRest(verdict);
      } else {
        doubt("the server replied " + verdict.text());
      }
    } catch (IOException | RuntimeException e) {
      doubt(FailureCauses.describe(e));
    }
  }

  private void doubt(String cause) {
    progress = Progress.IN_DOUBT;
    replies.settleRest(
        Kind.IN_DOUBT,
        "No verdict came after the mail's final dot (%s). Look for %s in the mail server's log."
            .formatted(cause, envelope.mail().messageId()));
  }

  private void enter(Step next) {
    step = next;
    askedAt.putIfAbsent(next, System.nanoTime());
  }
}
