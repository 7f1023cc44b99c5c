package dev.pdfprinter.delivery.mail;

import static java.util.Objects.requireNonNullElse;

import dev.pdfprinter.delivery.account.Login;
import dev.pdfprinter.delivery.mail.Reply.Step;
import dev.pdfprinter.delivery.mail.SendResult.Kind;
import dev.pdfprinter.delivery.mail.SmtpDialogue.Progress;
import dev.pdfprinter.delivery.network.Causes;
import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The SMTP server that takes our mail, and the connections to it. */
final class SmtpRelay implements Transport {
  /** Firewalls forget idle connections without a word, which costs a whole timeout to find out. */
  private static final Duration LONGEST_IDLE = Duration.ofSeconds(30);

  private record Idle(SmtpConnection connection, long since) {
    boolean isStale() {
      return System.nanoTime() - since > LONGEST_IDLE.toNanos();
    }
  }

  private final Login login;
  private final Address sender;
  private final Address returnPath;
  private final long maxSize;
  private final @Nullable Pattern holdReplies;
  private final Deque<Idle> idle = new ConcurrentLinkedDeque<>();
  private final Suspects suspects = new Suspects();

  /** Our name for EHLO, kept because Angus would ask DNS for it on every connection. */
  private volatile @Nullable String ownName;

  SmtpRelay(MailSettings settings, Address sender) {
    this.login = new Login(settings.account, "smtp", "mail");
    this.sender = sender;
    this.returnPath = requireNonNullElse(settings.returnPath, sender);
    this.maxSize = settings.maxSize;
    this.holdReplies = settings.holdReplies;
  }

  @Override
  public String location() {
    return login.url().toString();
  }

  @Override
  public List<SendResult> send(Envelope envelope, BeforeDot beforeDot) {
    while (!Thread.currentThread().isInterrupted()) {
      SmtpConnection kept = takeIdle();
      SmtpConnection server;
      try {
        server = kept == null ? connect() : kept;
      } catch (MailException e) {
        return envelope.all(Kind.OUTAGE, String.valueOf(e.getMessage()));
      }
      var dialogue = new SmtpDialogue(server, envelope, maxSize, reply -> judge(reply, envelope));
      IOException breakage;
      try {
        List<SendResult> outcomes = dialogue.run(beforeDot);
        if (kept == null || !isWornOut(dialogue, outcomes)) {
          return outcomes;
        }
        continue;
      } catch (IOException e) {
        breakage = e;
      } finally {
        release(server, dialogue.progress());
      }
      if (kept == null || dialogue.progress() != Progress.NOT_BEGUN) {
        return afterBreak(dialogue, breakage);
      }
    }
    return envelope.interrupted();
  }

  @Override
  public void probe() throws MailException {
    SmtpConnection server = connect();
    try {
      String utf8 = returnPath.needsUtf8() ? " SMTPUTF8" : "";
      Reply reply = server.say(Step.MAIL, "MAIL FROM:<" + returnPath.mailbox() + ">" + utf8);
      if (!reply.isPositive()) {
        throw new IOException(reply.text());
      }
    } catch (IOException e) {
      throw new MailException(
          location(),
          "it takes no mail from %s (%s). Check mail.from, the login and the account's limits."
              .formatted(returnPath.mailbox(), Causes.describe(e)),
          e);
    } finally {
      server.quit();
    }
  }

  @Override
  public void closeIdle() {
    for (Idle each; (each = idle.poll()) != null; ) {
      each.connection().quit();
    }
  }

  private SmtpConnection connect() throws MailException {
    try {
      SmtpConnection connection = SmtpConnection.open(login, ownName);
      ownName = connection.getLocalHost();
      return connection;
    } catch (IOException e) {
      throw new MailException(location(), String.valueOf(e.getMessage()), e);
    }
  }

  private @Nullable SmtpConnection takeIdle() {
    for (Idle each; (each = idle.pollFirst()) != null; ) {
      if (!each.isStale()) {
        return each.connection();
      }
      each.connection().cut();
    }
    return null;
  }

  /** Servers end a connection after some idle time or some mails, and say so at the next MAIL. */
  private static boolean isWornOut(SmtpDialogue dialogue, List<SendResult> outcomes) {
    return dialogue.progress() == Progress.NOT_BEGUN && outcomes.get(0).kind() == Kind.OUTAGE;
  }

  /** Only a connection whose last mail went through is used again. */
  private void release(SmtpConnection server, Progress progress) {
    switch (progress) {
      case IN_TEXT, MARKED -> server.cut();
      case NOT_BEGUN, BEGUN, REFUSED_AT_DOT -> server.quit();
      case ACCEPTED -> {
        suspects.noteAccepted();
        if (server.rest()) {
          idle.addFirst(new Idle(server, System.nanoTime()));
        } else {
          server.cut();
        }
      }
    }
  }

  /** A broken line is this mail's bad luck only if the server takes a new connection. */
  private List<SendResult> afterBreak(SmtpDialogue dialogue, IOException breakage) {
    try {
      probe();
    } catch (MailException e) {
      return dialogue.settleRest(Kind.OUTAGE, String.valueOf(e.getMessage()));
    }
    return dialogue.settleRest(
        Kind.TRY_LATER,
        "The connection to %s broke before the mail was sent (%s)."
            .formatted(location(), Causes.describe(breakage)));
  }

  private Kind judge(Reply refusal, Envelope envelope) {
    boolean ownSender =
        refusal.step() == Step.MAIL
            ? envelope.returnPath().mailbox().equalsIgnoreCase(returnPath.mailbox())
            : envelope.from().mailbox().equalsIgnoreCase(sender.mailbox());
    Kind kind = refusal.meaning(ownSender, holdReplies);
    boolean sameForAll = refusal.step() == Step.MAIL && ownSender;
    return kind == Kind.OUTAGE && !sameForAll && suspects.isAtFault(envelope.mail().messageId())
        ? Kind.TRY_LATER
        : kind;
  }
}
