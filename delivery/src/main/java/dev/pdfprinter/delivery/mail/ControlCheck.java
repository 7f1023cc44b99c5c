package dev.pdfprinter.delivery.mail;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Tells a server that refuses everybody from one that refuses some recipients or domains. It offers
 * the server a control address, which ought to be taken, and sends nothing.
 */
final class ControlCheck {
  private static final int DOMAINS_REMEMBERED = 20;
  private static final int SEVERAL_DOMAINS = 3;

  /** The server that is asked. */
  interface Server {
    /** Returns the reply to the recipient, or to the sender if that is refused. */
    Reply offer(String sender, String recipient) throws IOException;
  }

  private record Control(String sender, String recipient) {
    String domain() {
      return Address.domainOf(recipient);
    }
  }

  private final Server server;
  private final Address own;

  /** The last address that got a mail in each domain, the latest first. */
  private final Deque<Control> accepted = new ArrayDeque<>();

  ControlCheck(Server server, Address own) {
    this.server = server;
    this.own = own;
  }

  synchronized void noteAccepted(Envelope envelope, List<String> mailboxes) {
    for (String mailbox : mailboxes) {
      var control = new Control(envelope.returnPath().mailbox(), mailbox);
      accepted.removeIf(older -> older.domain().equals(control.domain()));
      accepted.addFirst(control);
      if (accepted.size() > DOMAINS_REMEMBERED) {
        accepted.removeLast();
      }
    }
  }

  /**
   * Whether the refusal is one that every mail would get.
   *
   * @param refused everybody who has got it since the server last took a mail
   */
  boolean confirms(Refusal refusal, Set<String> refused) {
    Reply reply = refusal.reply();
    Set<String> domains =
        refused.stream().map(Address::domainOf).filter(this::isForeign).collect(toSet());
    if (!refusal.taken().isEmpty()) {
      return refusal.taken().stream().map(Address::domainOf).noneMatch(this::isForeign)
          && deniesRelaying(refusal, domains);
    }
    Optional<Control> elsewhere =
        latest(control -> isForeign(control.domain()) && !domains.contains(control.domain()));
    if (elsewhere.isPresent()) {
      return isRefusedToo(elsewhere.get(), reply);
    } else if (deniesRelaying(refusal, domains)) {
      return true;
    }
    Optional<Control> known = latest(control -> !refused.contains(control.recipient()));
    if (known.isPresent() && !isRefusedToo(known.get(), reply)) {
      return false;
    } else if (known.isPresent() && reply.isPermanent()) {
      return true; // It may be one domain only, but no other is known, and the mails would fail.
    }
    // Our own address need not be a mailbox, so it too may be an unknown user.
    if (reply.mayMeanUnknownUser() && !refusal.announced()) {
      return refusesPostmasters(refusal, Stream.concat(Stream.of(own.domain()), domains.stream()));
    }
    return isRefusedToo(
        new Control(refusal.envelope().returnPath().mailbox(), own.mailbox()), reply);
  }

  /** Whether the server now takes what it had refused for good, as it does after an outage. */
  boolean isWithdrawn(Refusal refusal) {
    if (!refusal.reply().isPermanent() || !refusal.taken().isEmpty()) {
      return false;
    }
    String sender = refusal.envelope().returnPath().mailbox();
    try {
      return server.offer(sender, refusal.mailboxes().get(0)).isPositive();
    } catch (IOException down) {
      return false;
    }
  }

  /** A server that will not relay still takes its own domain, so that proves nothing. */
  private boolean deniesRelaying(Refusal refusal, Set<String> domains) {
    Reply reply = refusal.reply();
    return domains.size() >= SEVERAL_DOMAINS
        && (reply.mayMeanRelayingDenied()
            || (reply.mayMeanUnknownUser() && refusesPostmasters(refusal, domains.stream())));
  }

  /** Every domain has a postmaster (RFC 5321, 4.5.1), so that is no unknown user. */
  private boolean refusesPostmasters(Refusal refusal, Stream<String> domains) {
    String sender = refusal.envelope().returnPath().mailbox();
    return domains
        .limit(SEVERAL_DOMAINS)
        .allMatch(
            domain -> isRefusedToo(new Control(sender, "postmaster@" + domain), refusal.reply()));
  }

  private boolean isForeign(String domain) {
    return !domain.equals(own.domain());
  }

  private synchronized Optional<Control> latest(Predicate<Control> suitable) {
    return accepted.stream().filter(suitable).findFirst();
  }

  private boolean isRefusedToo(Control control, Reply refusal) {
    try {
      Reply reply = server.offer(control.sender(), control.recipient());
      return reply.step() == Reply.Step.MAIL || reply.signature().equals(refusal.signature());
    } catch (IOException down) {
      return true;
    }
  }
}
