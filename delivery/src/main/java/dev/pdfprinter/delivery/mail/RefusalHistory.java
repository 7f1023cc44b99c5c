package dev.pdfprinter.delivery.mail;

import dev.pdfprinter.delivery.mail.Reply.Step;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/**
 * The mails that have drawn one and the same refusal. Those since the server last took a mail are
 * the run. Guarded by {@link OutageDetector}.
 */
final class RefusalHistory {
  private static final int UNRELATED_MAILS = 3;

  /** Mails to the same people prove less, but may be all the mail that there is. */
  private static final int RELATED_MAILS = 10;

  private static final int MOST_REMEMBERED = 10_000;

  private final Step step;

  /** When each refusal of the run was noted, by Message-ID. The server gave it no later. */
  private final Map<String, Long> run = new LinkedHashMap<>();

  /** The mails of the run that were told that the refusal was their own. */
  private final Set<String> charged = new LinkedHashSet<>();

  private final Set<String> mailboxes = new LinkedHashSet<>();
  private final Set<String> sharedTraits = new HashSet<>();

  /** What set the mails of a supposed outage apart from the mail that then got through. */
  private final Set<String> suspectTraits = new LinkedHashSet<>();

  private int mails;
  private int unrelatedMails;
  private boolean outage;

  /** The {@link System#nanoTime} at which the last outage was seen to be over. */
  private OptionalLong outageEndedAt = OptionalLong.empty();

  RefusalHistory(Step step) {
    this.step = step;
  }

  /** Whether this mail, or its like, was refused before and others have got through since. */
  boolean isRepeat(Refusal refusal) {
    return !Collections.disjoint(suspectTraits, traits(refusal.envelope(), refusal.mailboxes()));
  }

  /** Adds a mail to the run, without taking it as a sign of an outage. */
  void add(Refusal refusal) {
    run.put(refusal.messageId(), System.nanoTime());
    trim(run.keySet());
  }

  /** Adds a mail to the run, and counts it. */
  void count(Refusal refusal) {
    Set<String> traits = traits(refusal.envelope(), refusal.mailboxes());
    if (mailboxes.isEmpty()) {
      sharedTraits.addAll(traits);
    }
    sharedTraits.retainAll(traits);
    boolean newPeople = mailboxes.addAll(refusal.mailboxes());
    if (!run.containsKey(refusal.messageId())) {
      mails++;
      unrelatedMails += newPeople ? 1 : 0;
    }
    trim(mailboxes);
    add(refusal);
  }

  boolean isLongEnough() {
    return unrelatedMails >= UNRELATED_MAILS || mails >= RELATED_MAILS;
  }

  /** Whether an outage explains the refusal. A slow one may arrive when the outage is over. */
  boolean isOutageFor(Refusal refusal) {
    return outage || outageEndedAt.stream().anyMatch(end -> refusal.askedAt() - end < 0);
  }

  Set<String> mailboxes() {
    return Set.copyOf(mailboxes);
  }

  /** If it is no outage, the question comes up again after as many more mails. */
  void conclude(boolean isOutage) {
    if (outage && !isOutage) {
      outageEndedAt = OptionalLong.of(System.nanoTime());
    }
    outage = isOutage;
    restartCount();
  }

  void charge(String messageId) {
    charged.add(messageId);
    trim(charged);
  }

  List<String> takeCharged() {
    List<String> messageIds = List.copyOf(charged);
    charged.clear();
    return messageIds;
  }

  /**
   * The server has taken a mail. That says nothing about refusals which came after the mail passed
   * their step: a slow 250 may arrive when an outage has begun.
   */
  void noteAccepted(Envelope envelope, List<String> taken, long askedAt) {
    if (step == Step.DOT) {
      restartCount(); // A filter may refuse several mails while it still reads a good one.
    }
    Set<String> traits = traits(envelope, taken);
    boolean wasRefused =
        run.containsKey(envelope.mail().messageId())
            || !Collections.disjoint(suspectTraits, traits);
    Set<String> refused = Set.copyOf(run.keySet());
    if (run.values().removeIf(refusedAt -> refusedAt - askedAt < 0)) {
      if (outage) {
        sharedTraits.removeAll(traits);
        suspectTraits.addAll(sharedTraits);
        suspectTraits.addAll(refused);
        trim(suspectTraits);
      }
      conclude(false);
      charged.retainAll(run.keySet());
      mailboxes.clear();
      sharedTraits.clear();
    }
    if (wasRefused) {
      suspectTraits.clear(); // So the fault was the server's after all.
    }
  }

  boolean isEmpty() {
    return run.isEmpty() && suspectTraits.isEmpty() && outageEndedAt.isEmpty();
  }

  private void restartCount() {
    mails = 0;
    unrelatedMails = 0;
  }

  /** What a server may hold against a mail: itself, its sender, a recipient or their domain. */
  private static Set<String> traits(Envelope envelope, List<String> recipients) {
    var traits = new HashSet<>(recipients);
    traits.add(envelope.mail().messageId());
    traits.add("from " + envelope.from().mailbox());
    recipients.forEach(mailbox -> traits.add(Address.domainOf(mailbox)));
    return traits;
  }

  static void trim(Collection<String> oldestFirst) {
    while (oldestFirst.size() > MOST_REMEMBERED) {
      oldestFirst.remove(oldestFirst.iterator().next());
    }
  }
}
