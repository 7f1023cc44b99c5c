package dev.pdfprinter.delivery.mail;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Tells a throttling server from a mail that alone draws such a reply, and would hold the others
 * for ever. A mail is at fault if, between two of its refusals, the server took other mail and
 * refused none for the first time.
 */
final class Suspects {
  private static final int MOST_REMEMBERED = 10_000;

  private record Counts(long accepted, long firstRefusals) {}

  private final AtomicLong accepted = new AtomicLong();
  private final Map<String, Counts> byMessageId = new LinkedHashMap<>();
  private long firstRefusals;

  void noteAccepted() {
    accepted.incrementAndGet();
  }

  /** Notes that this mail drew a reply that sounds like an outage. */
  synchronized boolean isAtFault(String messageId) {
    Counts last = byMessageId.get(messageId);
    if (last != null && last.firstRefusals() == firstRefusals) {
      return last.accepted() < accepted.get();
    }
    if (last == null) {
      firstRefusals++;
    }
    byMessageId.put(messageId, new Counts(accepted.get(), firstRefusals));
    if (byMessageId.size() > MOST_REMEMBERED) {
      byMessageId.remove(byMessageId.keySet().iterator().next());
    }
    return false;
  }
}
