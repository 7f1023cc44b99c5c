package dev.pdfprinter.bench.pipeline;

import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.testservers.mail.ReceivedMail;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** When the mails of one batch arrived. Each goes to a number, as in 17@example.com. */
final class Inbox {
  private final int jobs;
  private final int keep;
  private final List<Long> arrivals = new ArrayList<>();
  private final BitSet recipients = new BitSet();
  private final Map<Integer, ReceivedMail> kept = new TreeMap<>();
  private int awaited;

  /** It keeps the content of the mails whose number is below {@code keep}. */
  Inbox(int jobs, int keep) {
    this.jobs = jobs;
    this.keep = keep;
  }

  boolean keeps(String recipient) {
    return numberOf(recipient) < keep;
  }

  synchronized void receive(String recipient, @Nullable ReceivedMail mail) {
    arrivals.add(System.nanoTime());
    recipients.set(numberOf(recipient));
    if (mail != null) {
      kept.put(numberOf(recipient), mail);
    }
    if (arrivals.size() == awaited) {
      notifyAll();
    }
  }

  /** Waits for so many mails, as long as their sender lives and gets on. */
  synchronized void await(int count, Process sender) throws InterruptedException {
    awaited = count;
    long start = System.nanoTime();
    while (arrivals.size() < count) {
      long last = arrivals.isEmpty() ? start : arrivals.get(arrivals.size() - 1);
      Check.that(
          sender.isAlive() && System.nanoTime() - last < TimeUnit.MINUTES.toNanos(2),
          "Only %d of %d mails arrived".formatted(arrivals.size(), count));
      wait(1000);
    }
  }

  /** When a mail arrived, by {@link System#nanoTime}. The first has the index 0. */
  synchronized long arrival(int index) {
    return arrivals.get(index);
  }

  /** Mails a second, over so many that followed the one with this index. */
  double rate(int index, int count) {
    return count * 1e9 / (arrival(index + count) - arrival(index));
  }

  synchronized void requireOneMailForEachJob() {
    Check.equal(arrivals.size(), jobs, "Mails");
    Check.equal(recipients.cardinality(), jobs, "Recipients with a mail");
  }

  synchronized List<ReceivedMail> kept() {
    return List.copyOf(kept.values());
  }

  private static int numberOf(String recipient) {
    return Integer.parseInt(recipient, 0, recipient.indexOf('@'), 10);
  }
}
