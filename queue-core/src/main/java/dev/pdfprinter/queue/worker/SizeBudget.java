package dev.pdfprinter.queue.worker;

import java.util.concurrent.Semaphore;

/**
 * Bounds the work in flight by the size of its XML, so that a queue full of large documents cannot
 * exhaust the heap. Jobs are served in turn: small ones never starve a large one.
 */
final class SizeBudget {
  /** Parsed, transformed and laid out, a document takes many times its size. */
  private static final int HEAP_PER_BYTE_OF_XML = 64;

  private final int kilobytes;
  private final Semaphore free;

  SizeBudget(long heapBytes) {
    this.kilobytes = (int) Math.min(Integer.MAX_VALUE, heapBytes / HEAP_PER_BYTE_OF_XML / 1024);
    this.free = new Semaphore(kilobytes, true);
  }

  /** Even the largest job leaves room for ordinary ones beside it. */
  int shareOf(long contentSize) {
    return (int) Math.min(kilobytes / 4 * 3L, 1 + contentSize / 1024);
  }

  /** The share that leaves room for no other job. */
  int everything() {
    return kilobytes;
  }

  void take(int share) throws InterruptedException {
    free.acquire(share);
  }

  void giveBack(int share) {
    free.release(share);
  }

  boolean isExhausted() {
    return free.hasQueuedThreads();
  }
}
