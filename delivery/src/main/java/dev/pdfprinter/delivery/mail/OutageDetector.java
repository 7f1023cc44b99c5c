package dev.pdfprinter.delivery.mail;

import dev.pdfprinter.delivery.mail.Reply.Signature;
import dev.pdfprinter.delivery.mail.Reply.Step;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;

/**
 * Tells a server that refuses everything from a mail that is at fault, by what happens across
 * mails.
 *
 * <ol>
 *   <li>The same refusal for several unrelated mails, with none accepted between, is an outage. One
 *       mail is enough if the reply announces an outage, or if one is on already.
 *   <li>For a sender or a recipient, a {@link ControlCheck} has to confirm it.
 *   <li>A mail that is refused again after others have got through is at fault itself.
 * </ol>
 */
final class OutageDetector {
  private final ControlCheck control;
  private final Map<Signature, RefusalHistory> histories = new HashMap<>();
  private final Set<String> victims = new LinkedHashSet<>();

  OutageDetector(ControlCheck control) {
    this.control = control;
  }

  /** May ask the server, so the caller's own connection should be closed. */
  boolean isOutage(Refusal refusal) {
    if (!refusal.announced() && refusal.reply().isAboutMailboxOrSize()) {
      return false;
    }
    Set<String> refused = suspect(refusal);
    if (refused.isEmpty()) {
      return false;
    }
    Step step = refusal.reply().step();
    boolean outage =
        step == Step.DATA
            || step == Step.DOT
            || control.confirms(refusal, refused)
            || control.isWithdrawn(refusal);
    return conclude(refusal, outage);
  }

  /**
   * The server has taken a mail.
   *
   * @param refusals those that the mail's other recipients got, which it cannot disprove
   * @param askedAt when the mail was at each step
   */
  synchronized void noteAccepted(
      Envelope envelope,
      List<String> taken,
      Set<Signature> refusals,
      ToLongFunction<Step> askedAt) {
    control.noteAccepted(envelope, taken);
    histories.forEach(
        (signature, history) -> {
          if (!refusals.contains(signature)) {
            history.noteAccepted(envelope, taken, askedAt.applyAsLong(signature.step()));
          }
        });
    histories.values().removeIf(RefusalHistory::isEmpty);
  }

  /** See {@link Mailer#takeOutageVictims}. */
  synchronized Set<String> takeVictims() {
    Set<String> taken = Set.copyOf(victims);
    victims.clear();
    return taken;
  }

  /** Returns everybody who was refused in this way if that looks like an outage, or else nobody. */
  private synchronized Set<String> suspect(Refusal refusal) {
    RefusalHistory history = historyOf(refusal);
    boolean inOutage = histories.values().stream().anyMatch(each -> each.isOutageFor(refusal));
    if (!inOutage && history.isRepeat(refusal)) {
      history.add(refusal);
    } else {
      history.count(refusal);
      if (inOutage || refusal.announced() || history.isLongEnough()) {
        return history.mailboxes();
      }
    }
    history.charge(refusal.messageId());
    return Set.of();
  }

  /** An outage may have ended between a refusal and the check, so that mail is not charged. */
  private synchronized boolean conclude(Refusal refusal, boolean outage) {
    RefusalHistory history = historyOf(refusal);
    boolean wasOutage = history.isOutageFor(refusal);
    history.add(refusal); // An acceptance may have ended the run while the server was asked.
    history.conclude(outage);
    if (outage) {
      histories.values().forEach(each -> victims.addAll(each.takeCharged()));
      RefusalHistory.trim(victims);
    } else if (!wasOutage) {
      history.charge(refusal.messageId());
    }
    return outage || wasOutage;
  }

  private RefusalHistory historyOf(Refusal refusal) {
    return histories.computeIfAbsent(
        refusal.reply().signature(), signature -> new RefusalHistory(signature.step()));
  }
}
