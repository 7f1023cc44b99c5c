package dev.pdfprinter.queue.worker;

import static java.util.stream.Collectors.joining;

import dev.pdfprinter.queue.Effect;
import dev.pdfprinter.queue.EffectState;
import dev.pdfprinter.queue.ErrorCode;
import dev.pdfprinter.queue.claim.Claim;
import dev.pdfprinter.queue.lease.Lease;
import dev.pdfprinter.queue.progress.ProgressWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What must not happen twice for one job. A handler asks which addresses {@link #remaining remain},
 * calls {@link #mark} just before the point of no return, and {@link #settle} with the replies. It
 * may do so several times in one try.
 */
public final class Effects {
  private final Job job;
  private final Claim claim;
  private final ProgressWriter writer;
  private final Lease lease;
  private final Map<String, Effect> byKey = new LinkedHashMap<>();
  private Set<String> current = Set.of();
  private boolean markOpen;
  private boolean closed;

  Effects(Job job, Claim claim, ProgressWriter writer, Lease lease) {
    this.job = job;
    this.claim = claim;
    this.writer = writer;
    this.lease = lease;
    remember(claim.effects());
  }

  /**
   * Takes all of the job's addresses, and returns those that neither have the document nor are in
   * doubt. They go on record at once, so that a search finds a job that waits, and a lane's rate
   * can count them.
   */
  public synchronized List<String> remaining(List<String> addresses) {
    current = addresses.stream().map(Effect::keyOf).collect(Collectors.toSet());
    List<Effect> unknown =
        addresses.stream()
            .filter(address -> !byKey.containsKey(Effect.keyOf(address)))
            .map(address -> effect(address, EffectState.PENDING, null, null))
            .toList();
    remember(unknown);
    writer.submit(job.update().effects(unknown));
    List<String> remaining = addresses.stream().filter(this::mayBeSent).toList();
    if (remaining.size() > claim.countedAddresses()) {
      throw new EarlyOutcome(new Outcome.Wait("It has more addresses than the rate had counted."));
    }
    return remaining;
  }

  /**
   * Makes the print shop the job's one address. Once the job has finished, the next print run takes
   * its document. Returns false if an earlier run has it already.
   */
  public synchronized boolean leaveForPaper() {
    current = Set.of(Effect.PAPER);
    if (!mayBeSent(Effect.PAPER)) {
      return false;
    }
    // After a resend from the start, the version that was printed before no longer counts.
    String printed = earlierDigest(Effect.PAPER);
    String digest = Objects.equals(printed, job.documentDigest()) ? printed : null;
    var waiting =
        List.of(new Effect(Effect.PAPER, EffectState.PENDING, null, null, null, digest, "PAPER"));
    remember(waiting);
    writer.submit(job.update().effects(waiting));
    return true;
  }

  /** Whether an earlier try left the document for paper, and this one did not. */
  synchronized boolean isNoLongerForPaper() {
    Effect paper = byKey.get(Effect.PAPER);
    return paper != null && paper.isUnprinted() && !current.contains(Effect.PAPER);
  }

  private boolean mayBeSent(String address) {
    Effect known = byKey.get(Effect.keyOf(address));
    return known == null || known.state().mayBeSent();
  }

  /** The message id of an earlier try at these addresses, which a retry keeps. */
  public synchronized Optional<String> earlierMessageId(List<String> addresses) {
    return addresses.stream()
        .map(address -> byKey.get(Effect.keyOf(address)))
        .filter(Objects::nonNull)
        .map(Effect::messageId)
        .filter(Objects::nonNull)
        .findFirst();
  }

  /**
   * Durably marks addresses as being sent to. A mark that nobody settles is doubt.
   *
   * <p>It returns only if the job is still ours, is not paused, and none of them has the document.
   * Otherwise it throws, nothing may be sent, and the job waits.
   */
  public void mark(List<String> addresses, String messageId) {
    List<Effect> marks = all(addresses, EffectState.SENDING, messageId);
    synchronized (this) {
      if (closed || !addresses.stream().allMatch(this::mayBeSent)) {
        throw withheld();
      }
      markOpen = true;
      remember(marks);
    }
    boolean granted = writer.commit(job.update().effects(marks), lease.length());
    // A process that was frozen during the commit may have lost the job since.
    if (!granted || !lease.hasHeldSince(claim.leaseTerm()) || isClosed()) {
      settle(all(addresses, EffectState.PENDING, messageId));
      throw withheld();
    }
  }

  private static EarlyOutcome withheld() {
    return new EarlyOutcome(
        new Outcome.Wait(
            "Sending was withheld: the job was paused, or the worker could not confirm its claim."));
  }

  /** Records the replies. A reply to a mark is kept even if the job was lost meanwhile. */
  public synchronized void settle(List<Effect> replies) {
    List<Effect> settled =
        replies.stream()
            .map(
                it ->
                    effect(it.address(), it.state(), it.messageId(), it.reply())
                        .withRelayId(it.relayId()))
            .toList();
    markOpen = false;
    remember(settled);
    writer.submitReplies(job.update().effects(settled));
  }

  private List<Effect> all(List<String> addresses, EffectState state, String messageId) {
    return addresses.stream().map(address -> effect(address, state, messageId, null)).toList();
  }

  /** An address that does not get this document keeps the digest of what it got before. */
  private Effect effect(
      String address, EffectState state, @Nullable String messageId, @Nullable String reply) {
    String digest = state.mayBeSent() ? earlierDigest(address) : job.documentDigest();
    return new Effect(address, state, messageId, reply, null, digest, job.lane().scope());
  }

  private @Nullable String earlierDigest(String address) {
    String key = Effect.keyOf(address);
    return claim.effects().stream()
        .filter(it -> it.key().equals(key))
        .findAny()
        .map(Effect::digest)
        .orElse(null);
  }

  private void remember(List<Effect> effects) {
    effects.forEach(effect -> byKey.put(effect.key(), effect));
  }

  private synchronized boolean isClosed() {
    return closed;
  }

  /** Grants no further mark, and returns whether one still waits for its reply. */
  synchronized boolean close() {
    closed = true;
    return markOpen;
  }

  /** Does nothing, and returns false, while a mark waits for its reply. */
  synchronized boolean closeUnlessMarked() {
    closed |= !markOpen;
    return closed;
  }

  /**
   * The failure for effects in doubt, also at addresses that the job no longer has. One that was
   * written off is in doubt again if the job gets its address back.
   */
  synchronized Optional<Outcome.Fail> doubt() {
    List<Effect> inDoubt =
        matching(
            it ->
                it.state().isInDoubt()
                    || (it.state() == EffectState.WRITTEN_OFF && current.contains(it.key())));
    if (inDoubt.isEmpty()) {
      return Optional.empty();
    }
    String message =
        ("The message to %s may or may not have arrived: the server's reply to it was never seen."
                + " Look for Message-ID %s in the server's log: use jobs resolve if it was accepted"
                + " for that address, and jobs resend if not.")
            .formatted(
                addresses(inDoubt),
                inDoubt.stream().map(Effect::messageId).distinct().collect(joining(", ")));
    return Optional.of(new Outcome.Fail(inDoubt.get(0).doubtCode(), message));
  }

  /** The failure, if the document has bounced, or a present address has another version of it. */
  synchronized Optional<Outcome.Fail> bounceOrOtherVersion() {
    List<Effect> bounced =
        matching(
            it ->
                it.state() == EffectState.STRAY_BOUNCE
                    || (it.state() == EffectState.BOUNCED && current.contains(it.key())));
    if (!bounced.isEmpty()) {
      String message = bounced.stream().map(Effect::bounceMessage).collect(joining(" "));
      return Optional.of(new Outcome.Fail(bounced.get(0).bounceCode(), message));
    }
    Predicate<Effect> hasAnother =
        it ->
            current.contains(it.key()) && it.digest() != null && !it.mayHave(job.documentDigest());
    return matching(hasAnother).isEmpty()
        ? Optional.empty()
        : Optional.of(contentChanged(hasAnother));
  }

  synchronized Outcome.Fail contentChanged(Predicate<Effect> hasEarlierVersion) {
    return new Outcome.Fail(
        ErrorCode.CONTENT_CHANGED,
        ("The document has changed since it was sent to %s. Send the new version to everybody with"
                + " jobs resend --from-start, or undo the change and retry the job.")
            .formatted(addresses(matching(hasEarlierVersion))));
  }

  private List<Effect> matching(Predicate<Effect> wanted) {
    return byKey.isEmpty() ? List.of() : byKey.values().stream().filter(wanted).toList();
  }

  private static String addresses(List<Effect> effects) {
    return effects.stream().map(Effect::address).collect(joining(", "));
  }
}
