package dev.pdfprinter.app.operations;

import static dev.pdfprinter.app.operations.OperatorInput.checked;
import static dev.pdfprinter.app.operations.OperatorInput.named;

import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.operator.change.Action;
import dev.pdfprinter.queue.operator.change.Changes;
import dev.pdfprinter.queue.operator.change.Review;
import dev.pdfprinter.queue.operator.change.Shown;
import dev.pdfprinter.queue.operator.change.Tally;
import dev.pdfprinter.queue.operator.search.JobFilter;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Applies one of the {@link Actions} to jobs, and shows first which those are. */
public final class JobChanges {
  private final Changes changes;
  private final RecentReviews reviews = new RecentReviews();

  JobChanges(Database database) {
    this.changes = new Changes(database);
  }

  /** How many jobs the action would touch. */
  public Tally preview(Action action, JobFilter filter) {
    return checked(() -> changes.preview(action, filter));
  }

  /** The jobs that the action would touch, for the question that comes first. */
  public Review review(Action action, JobFilter filter) {
    Review review = checked(() -> changes.review(action, filter));
    reviews.add(review.shown());
    return review;
  }

  /**
   * The jobs that were shown with a version. If another process showed them, they are known only
   * for as long as the filter gives exactly the same.
   */
  public Shown recall(Action action, JobFilter filter, String version) {
    if (filter.ids().size() == 1) {
      return Shown.ofJob(filter.ids().get(0), version);
    }
    return reviews.find(version).orElseGet(() -> reviewAgain(action, filter, version));
  }

  private Shown reviewAgain(Action action, JobFilter filter, String version) {
    Review now = review(action, filter);
    if (!now.shown().version().equals(version)) {
      throw OperationException.conflict(
          "Nothing was changed. The jobs are no longer those that were shown, and the action would now take %d. Look at them again."
              .formatted(now.tally().changed()));
    }
    return now.shown();
  }

  public Tally apply(Action action, JobFilter filter, String operator) {
    return apply(action, filter, null, operator, jobs -> {});
  }

  /**
   * Changes the jobs that meet the filter.
   *
   * @param shown if given, only these are changed, and only if they are still as they were
   * @param progress is told how many more jobs were changed, after each commit
   */
  public Tally apply(
      Action action,
      JobFilter filter,
      @Nullable Shown shown,
      String operator,
      LongConsumer progress) {
    return checked(() -> changes.apply(action, filter, shown, named(operator), progress));
  }
}
