package dev.pdfprinter.app.pipeline;

import dev.pdfprinter.delivery.bounce.BounceMailbox;
import dev.pdfprinter.delivery.mail.MailException;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.operator.change.Bounces;
import dev.pdfprinter.queue.operator.change.Changes;
import dev.pdfprinter.queue.timing.Durations;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What one process at a time does beside its jobs. */
final class Chores {
  private static final Logger LOG = LoggerFactory.getLogger(Chores.class);
  private static final Duration PURGE_AT_LEAST_EVERY = Duration.ofMinutes(10);

  /** Ends a round. A report that was merely passed over would be given up after a few looks. */
  private static final class JobIsBusy extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private Chores() {}

  static void readBounces(BounceMailbox mailbox, Database database) {
    var bounces = new Bounces(database);
    try {
      mailbox.read(
          report ->
              switch (bounces.record(report.messageId(), report.mailbox(), report.reason())) {
                case RECORDED, REPEATED -> true;
                case UNKNOWN -> false;
                case LATER -> throw new JobIsBusy();
              });
    } catch (JobIsBusy busy) {
      LOG.debug("A bounce waits for its job's try to end.");
    } catch (MailException failure) {
      LOG.warn("Bounces are not being read. {}", failure.getMessage());
    }
  }

  static Duration purgePeriod(Duration age) {
    return Durations.min(age, PURGE_AT_LEAST_EVERY);
  }

  static void purge(Duration age, Database database) {
    new Changes(database).purgeOlderThan(age);
  }
}
