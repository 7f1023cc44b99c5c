package dev.pdfprinter.queue.progress;

import dev.pdfprinter.queue.ErrorCode;
import java.time.Duration;

/** How a job leaves its worker. */
public sealed interface Ending {
  /** Ends as {@code FINISHED}. */
  record Finish() implements Ending {}

  /** Ends as {@code ERROR}. */
  record Fail(ErrorCode code, String message) implements Ending {}

  /** Has used an attempt, and is due again after the delay. */
  record Retry(ErrorCode code, String message, Duration delay) implements Ending {}

  /** Uses no attempt, and is due again after the delay. */
  record Postpone(Duration delay) implements Ending {}

  /** Uses no attempt, and keeps its place in the queue. */
  record HandBack() implements Ending {}

  /** Like {@link HandBack}, but its checkpoint no longer fits its content. */
  record StartOver() implements Ending {}
}
