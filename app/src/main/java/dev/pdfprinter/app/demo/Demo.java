package dev.pdfprinter.app.demo;

import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.pipeline.Application;
import dev.pdfprinter.app.report.Phrases;
import dev.pdfprinter.app.settings.Settings;
import dev.pdfprinter.app.terminal.Table;
import dev.pdfprinter.app.terminal.Terminal;
import dev.pdfprinter.queue.JobStatus;
import dev.pdfprinter.queue.operator.search.JobFilter;
import dev.pdfprinter.queue.operator.search.JobRow;
import dev.pdfprinter.queue.submit.Producer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A small printing works of its own. Of the user's settings, only the data directory is used. */
public final class Demo implements AutoCloseable {
  private final DemoFolder folder;
  private final DemoMailServer inbox;
  private final Application application;

  public Demo(Path dataDir) throws IOException {
    folder = new DemoFolder(dataDir);
    inbox = new DemoMailServer(folder.path().resolve("mails"));
    application =
        new Application(
            Settings.of(
                Map.of(
                    "data-dir", folder.path().toString(),
                    "types.dir", folder.path().resolve("types").toString(),
                    "mail.url", inbox.url(),
                    "mail.from", "PDF Printer demo <demo@example.com>")));
  }

  public Application application() {
    return application;
  }

  /** Tells the story, and returns whether every job finished in the end. */
  public boolean run(Terminal terminal) throws IOException {
    var samples = Samples.prepare(application.settings().types().dir(), application.database());
    List<Long> ids =
        Producer.enqueue(application.database(), samples).stream()
            .map(Producer.Submitted::id)
            .toList();
    terminal.print("1. " + Phrases.count(ids.size(), "job") + " are inserted into job_queue.");
    terminal.print("2. Workers validate, load, render, upload and email them:");

    try (var operations = new Operations(application.database(), application.settings())) {
      for (JobRow job : work(ids, operations, terminal)) {
        if (job.status() == JobStatus.ERROR) {
          terminal.print("3. Job " + job.id() + " has landed in ERROR: " + job.errorMessage());
          terminal.print("4. An operator corrects it, and it is re-run from the stored PDF:");
          terminal.print(
              "   pdf-printer jobs edit " + job.id() + " --to " + Samples.CORRECTED_ADDRESS);
          var correction = operations.actions().edit(null, Samples.CORRECTED_ADDRESS);
          operations.changes().apply(correction, JobFilter.ofId(job.id()), "demo");
          work(List.of(job.id()), operations, terminal);
        }
      }
      terminal.print(
          new Table()
              .row("PDFs:", folder.path().resolve("documents"))
              .row("Mails (" + inbox.received() + "):", folder.path().resolve("mails"))
              .row("A Word template:", folder.path().resolve("types/reminder/reminder.docx")));
      return ids.stream().allMatch(id -> operations.jobs().row(id).status() == JobStatus.FINISHED);
    }
  }

  private List<JobRow> work(List<Long> ids, Operations operations, Terminal terminal) {
    application.worker(application.options().name("demo").threads(2).drain()).run();
    List<JobRow> jobs = ids.stream().map(operations.jobs()::row).toList();
    var table = new Table("ID", "REFERENCE", "STATUS", "STAGE", "ERROR", "THREAD");
    jobs.forEach(
        job ->
            table.row(
                job.id(),
                job.reference(),
                job.status(),
                job.stage(),
                job.errorCode(),
                job.threadName()));
    terminal.print("");
    terminal.print(table);
    terminal.print("");
    return jobs;
  }

  @Override
  public void close() throws IOException {
    application.close();
    inbox.close();
    folder.close();
  }
}
