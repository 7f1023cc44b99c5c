package dev.pdfprinter.bench.queue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** Stands for a mail server that takes 240 ms, and notes who got a mail twice. */
final class SlowOutbox {
  static final Duration DELAY = Duration.ofMillis(240);

  private final Set<Long> mailed = new HashSet<>();
  private final List<Long> firstMailTimes = new ArrayList<>();
  private int duplicates;

  void send(long job) {
    long due = System.nanoTime() + DELAY.toNanos();
    while (System.nanoTime() - due < 0) {
      LockSupport.parkNanos(due - System.nanoTime());
    }
    accept(job);
  }

  private synchronized void accept(long job) {
    if (mailed.add(job)) {
      firstMailTimes.add(System.nanoTime());
    } else {
      duplicates++;
    }
  }

  synchronized int jobs() {
    return mailed.size();
  }

  synchronized int duplicates() {
    return duplicates;
  }

  /** Since so many jobs were done. Workers end in waves, so only whole waves count, if any. */
  synchronized double jobsPerSecond(int since, int workers) {
    int steps = firstMailTimes.size() - 1 - since;
    int counted = steps < workers ? steps : steps - steps % workers;
    return counted * 1e9 / (firstMailTimes.get(since + counted) - firstMailTimes.get(since));
  }
}
