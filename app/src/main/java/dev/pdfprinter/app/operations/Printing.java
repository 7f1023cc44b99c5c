package dev.pdfprinter.app.operations;

import dev.pdfprinter.app.archive.Archive;
import dev.pdfprinter.app.terminal.Text;
import dev.pdfprinter.queue.JobStatus;
import dev.pdfprinter.queue.QueueException;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.operator.overview.Batch;
import dev.pdfprinter.queue.operator.overview.Overview;
import dev.pdfprinter.queue.operator.overview.Overviews;
import dev.pdfprinter.queue.paper.PaperDocument;
import dev.pdfprinter.queue.paper.PrintItem;
import dev.pdfprinter.queue.paper.PrintRun;
import dev.pdfprinter.queue.paper.PrintRuns;
import dev.pdfprinter.queue.pause.PausesInForce;
import dev.pdfprinter.render.printing.InserterMark;
import dev.pdfprinter.render.printing.PrintFile;
import dev.pdfprinter.render.printing.UnprintableException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes print runs, and writes them again.
 *
 * <p>A new run's file is written before anything is recorded, and handed over only afterwards. So a
 * crash, a full disk or a rival run leaves its documents waiting, and no file has a document that
 * is not on record. A crash between the two leaves a run that is on record as not yet written.
 */
public final class Printing {
  private final Database database;
  private final ArchiveAccess archive;
  private final PrintRuns runs;
  private final Overviews overviews;

  Printing(Database database, ArchiveAccess archive) {
    this.database = database;
    this.archive = archive;
    runs = new PrintRuns(database);
    overviews = new Overviews(database);
  }

  /** The runs with documents of a batch, or with null all runs, newest first. */
  public List<PrintRun> runs(@Nullable String batch) {
    return runs.list(batch);
  }

  public PrintRun run(long id) {
    return runs.run(id)
        .orElseThrow(() -> OperationException.notFound("There is no print run " + id + "."));
  }

  /**
   * Makes a run of the documents that wait.
   *
   * @param target null to check the documents and record the run, and {@link #write} it later
   */
  public PrintResult print(PrintOrder order, String operator, @Nullable PrintTarget target)
      throws IOException {
    String madeBy = OperatorInput.named(operator);
    archive.call(Archive::lookForRestore);
    var selection = new PrintSelection(database, order.batch());
    PrintRun run = selection.candidates().isEmpty() ? null : make(order, selection, madeBy, target);
    return new PrintResult(run, selection.leftOut(), notes(order, selection, run));
  }

  private @Nullable PrintRun make(
      PrintOrder order, PrintSelection selection, String madeBy, @Nullable PrintTarget target)
      throws IOException {
    long id = runs.nextNumber();
    OutputStream out = target == null ? OutputStream.nullOutputStream() : target.pdf();
    var file = new PrintFile(out, id, order.duplex(), order.mark());
    List<PrintItem> items = new ArrayList<>();
    int total = Math.min(order.limit(), selection.candidates().size());
    for (PrintSelection.Candidate next : selection.candidates()) {
      if (items.size() == order.limit()) {
        break;
      }
      int piece = items.size() + 1;
      add(file, next.document(), piece, why -> selection.leaveOut(next.document(), why))
          .ifPresent(
              pages -> items.add(new PrintItem(piece, next.document(), next.sortKey(), pages)));
      if (target != null) {
        target.progress(items.size(), total);
      }
    }
    if (items.isEmpty()) {
      return null;
    }
    file.finish();
    String marksAt = order.mark() == null ? null : order.mark().toString();
    var run =
        new PrintRun(
            id,
            order.batch(),
            order.duplex(),
            marksAt,
            items.size(),
            file.pageCount(),
            madeBy,
            overviews.clock(),
            null);
    if (target != null) {
      PrintManifest.write(run, items, target.manifest());
      target.sync();
    }
    if (!runs.record(run, items, PrintSelection.HELD_BY)) {
      throw OperationException.conflict(
          "Nothing was printed: meanwhile another run took some of the documents, or they were changed or paused. Print again for those that still wait.");
    }
    if (target != null) {
      handOver(run, items, target);
    }
    return run(id);
  }

  private void handOver(PrintRun run, List<PrintItem> items, PrintTarget target) {
    try {
      notePrinted(items);
      target.publish();
      runs.markWritten(run.id());
    } catch (IOException | OperationException | QueueException failure) {
      throw new OperationException(
          OperationException.Kind.STORE_FAILED,
          failure.getMessage() + " " + run.unwrittenNotice(),
          failure);
    }
  }

  /** Writes a run with the pages that it had, in their order, but for those of erased jobs. */
  public PrintResult write(long id, PrintTarget target) throws IOException {
    PrintRun run = run(id);
    List<PrintItem> items = runs.items(id);
    if (items.isEmpty()) {
      throw OperationException.notFound("All jobs of print run " + id + " were erased.");
    }
    if (run.writtenAt() == null) {
      requireUnpaused(run, items);
      notePrinted(items);
    }
    InserterMark mark = run.marksAt() == null ? null : InserterMark.at(run.marksAt());
    var file = new PrintFile(target.pdf(), id, run.duplex(), mark);
    int done = 0;
    for (PrintItem item : items) {
      add(
          file,
          item.document(),
          item.piece(),
          why -> {
            String sentence =
                "Print run %s cannot be written without job %s. %s"
                    .formatted(id, item.document().jobId(), why);
            throw new OperationException(OperationException.Kind.STORE_FAILED, sentence, null);
          });
      target.progress(++done, items.size());
    }
    file.finish();
    PrintManifest.write(run, items, target.manifest());
    target.sync();
    target.publish();
    runs.markWritten(id);
    List<String> notes = new ArrayList<>();
    if (run.writtenAt() != null) {
      notes.add("This run was written before. Post only one copy.");
    }
    note(
        notes,
        "Documents that it now lacks, since their jobs were erased",
        run.documents() - items.size(),
        "");
    return new PrintResult(run(id), List.of(), notes);
  }

  /** Writes the manifest alone. The stream stays open. */
  public void writeManifest(long id, OutputStream out) throws IOException {
    PrintManifest.write(run(id), runs.items(id), out);
  }

  /** Returns the number of the document's pages, or nothing once it has said why not. */
  private OptionalInt add(
      PrintFile file, PaperDocument document, int piece, Consumer<String> whyNot)
      throws IOException {
    Optional<byte[]> pdf = archive.readIfSound(document.path(), document.sha256(), whyNot);
    try {
      return pdf.isEmpty() ? OptionalInt.empty() : OptionalInt.of(file.add(pdf.get(), piece));
    } catch (UnprintableException unprintable) {
      whyNot.accept(String.valueOf(unprintable.getMessage()));
      return OptionalInt.empty();
    }
  }

  private void requireUnpaused(PrintRun run, List<PrintItem> items) {
    PausesInForce pauses = database.read(PausesInForce::read);
    if (items.stream()
        .anyMatch(it -> pauses.holds(it.document().batch(), PrintSelection.HELD_BY))) {
      throw OperationException.conflict(
          "Print run "
              + run.id()
              + " has not gone out yet, and a pause holds it. See 'pdf-printer status', and resume first.");
    }
  }

  private void notePrinted(List<PrintItem> items) {
    archive.call(
        store -> {
          store.notePrinted(items.stream().map(PrintItem::document).toList());
          return true;
        });
  }

  private List<String> notes(PrintOrder order, PrintSelection selection, @Nullable PrintRun made) {
    List<String> notes = new ArrayList<>();
    long open;
    long failed;
    long unprinted;
    if (order.batch() == null) {
      Overview queue = overviews.now();
      open = queue.count(JobStatus.NEW) + queue.backlog().running();
      failed = queue.count(JobStatus.ERROR);
      unprinted = queue.unprinted();
    } else {
      Batch batch = overviews.batch(order.batch());
      if (batch.total() == 0 && runs.list(order.batch()).isEmpty()) {
        throw OperationException.notFound("No job has the batch " + order.batch() + ".");
      }
      open = batch.waiting() + batch.running();
      failed = batch.failed();
      unprinted = batch.unprinted();
    }
    note(notes, "Jobs that have not ended", open, " Those for paper will need another run.");
    note(notes, "Jobs that failed", failed, " They are in no run. See 'pdf-printer jobs errors'.");
    note(notes, "Documents in paused batches", selection.paused(), "");
    note(notes, "Documents that still wait for paper", unprinted, "");
    database.read(PrintRuns::unwritten).stream()
        .filter(run -> made == null || run.id() != made.id())
        .forEach(run -> notes.add(run.unwrittenNotice()));
    if (made != null && archive.call(Archive::isOfStagingCopy)) {
      notes.add("This queue is a staging copy. Do not post this file.");
    }
    return notes;
  }

  private static void note(List<String> notes, String what, long count, String remedy) {
    if (count > 0) {
      notes.add(what + ": " + Text.count(count) + "." + remedy);
    }
  }
}
