package dev.pdfprinter.delivery.mail;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells a throttling server from a mail that alone draws such a reply, and would hold the others
 * for ever. A mail is singled out when the server refuses it and takes the very next one. It is at
 * fault when it is refused again while others are not. A quota refuses many in a row, so each time
 * that it reopens it singles out one mail at most.
 */
final class Suspects {
  private static final int MOST_REMEMBERED = 10_000;

  private record Refusal(String messageId, boolean blamed) {}

  private final Set<String> singledOut = new LinkedHashSet<>();

  /** The server's latest verdict, if that was a refusal. */
  private @Nullable Refusal latest;

  synchronized void noteAccepted() {
    if (latest != null
        && singledOut.add(latest.messageId())
        && singledOut.size() > MOST_REMEMBERED) {
      singledOut.remove(singledOut.iterator().next());
    }
    latest = null;
  }

  /** Notes that this mail drew a reply that sounds like an outage. */
  synchronized boolean isAtFault(String messageId) {
    Refusal other = latest == null || latest.messageId().equals(messageId) ? null : latest;
    boolean blamed = singledOut.contains(messageId) && (other == null || other.blamed());
    if (!blamed) {
      singledOut.remove(messageId);
      if (other != null) {
        singledOut.remove(other.messageId());
      }
    }
    latest = new Refusal(messageId, blamed);
    return blamed;
  }
}
