package dev.pdfprinter.app.pipeline;

import dev.pdfprinter.app.archive.StagingGuard;
import dev.pdfprinter.app.archive.WorkerArchive;
import dev.pdfprinter.app.database.DataFolder;
import dev.pdfprinter.app.database.QueueDatabase;
import dev.pdfprinter.app.destination.Destinations;
import dev.pdfprinter.app.documents.CertificateMonitor;
import dev.pdfprinter.app.documents.ConfiguredRenderer;
import dev.pdfprinter.app.mail.MailAccounts;
import dev.pdfprinter.app.mail.MailStage;
import dev.pdfprinter.app.mail.SenderPolicy;
import dev.pdfprinter.app.memory.MemoryBudget;
import dev.pdfprinter.app.outcome.Outcomes;
import dev.pdfprinter.app.settings.Settings;
import dev.pdfprinter.app.webhook.Webhooks;
import dev.pdfprinter.delivery.storage.DocumentStore;
import dev.pdfprinter.delivery.storage.PathPattern;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.fact.ReservedFacts;
import dev.pdfprinter.queue.lane.Lane;
import dev.pdfprinter.queue.lease.Duty;
import dev.pdfprinter.queue.ledger.Duplicates;
import dev.pdfprinter.queue.operator.change.Changes;
import dev.pdfprinter.queue.operator.overview.Overviews;
import dev.pdfprinter.queue.worker.Worker;
import dev.pdfprinter.queue.worker.WorkerOptions;
import dev.pdfprinter.render.job.Renderer;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one place that wires a working process from the settings. */
public final class Application implements AutoCloseable {
  private final Settings settings;
  private final PathPattern paths;
  private final MailAccounts accounts;
  private final DocumentStore store;
  private final Optional<Webhooks> webhooks;
  private final ConfiguredRenderer configured;
  private final Database database;
  private final ReservedFacts refusedLogins;
  private final MemoryBudget memory = MemoryBudget.ofHeap();
  private @Nullable WorkerArchive archive;

  public Application(Settings settings) {
    this(settings, false);
  }

  /**
   * The database comes last, so that a wrong setting is reported before anything connects.
   *
   * @param service whether the process runs until it is stopped, and so waits out a refused login
   */
  public Application(Settings settings, boolean service) {
    settings.logins().heedRefusals();
    this.settings = settings;
    this.paths = Destinations.paths(settings);
    this.accounts = MailAccounts.open(settings);
    this.store = Destinations.store(settings);
    this.webhooks = Webhooks.of(settings.webhook());
    this.configured = ConfiguredRenderer.open(settings);
    this.database = QueueDatabase.openPatiently(settings, service);
    this.refusedLogins = new ReservedFacts(database);
    settings.logins().shareThrough(refusedLogins);
  }

  public Settings settings() {
    return settings;
  }

  public Database database() {
    return database;
  }

  public MemoryBudget memory() {
    return memory;
  }

  public Renderer renderer() {
    return configured.renderer();
  }

  public CertificateMonitor certificates() {
    return configured.certificates();
  }

  /** Where documents and mails go, without secrets. */
  public String destinations() {
    return "PDFs go to %s and mail to %s".formatted(store.location(), accounts.locations());
  }

  /** A sentence for each account whose window holds mail just now. */
  public List<String> closedWindows() {
    if (accounts.lanes().stream().allMatch(lane -> lane.hours().isEmpty())) {
      return List.of();
    }
    return new Overviews(database).holdingLanes();
  }

  /** The options that the settings give, for the caller to add to. */
  public WorkerOptions options() {
    Settings.Queue queue = settings.queue();
    WorkerOptions options =
        new WorkerOptions()
            .name(hostName() + "-" + ProcessHandle.current().pid())
            .lease(queue.lease())
            .localFolder(DataFolder.prepareForWorkers(settings.dataDir()))
            .retries(queue.maxAttempts(), queue.retryDelay())
            .jobTimeout(queue.jobTimeout())
            .threadsUpTo(queue.maxThreads())
            .shutdownGrace(queue.shutdownGrace())
            .wake(queue.wake())
            .claimWhile(memory::hasRoom)
            .lane(Lane.FIRST.needs(Outcomes.STORE));
    accounts.lanes().forEach(options::lane);
    accounts
        .usualMailer()
        .redirectedTo()
        .ifPresent(to -> options.notice("All mail is redirected to " + to + "."));
    webhooks.ifPresent(options::notifying);
    return options.notice(configured.certificates()::notice);
  }

  /** Refuses a queue that a worker with these mail settings must not work. */
  public Worker worker(WorkerOptions options) {
    if (archive == null) {
      archive =
          WorkerArchive.open(database, store, new StagingGuard(database, accounts.usualMailer()));
    }
    var outcomes = new Outcomes(settings.redactor());
    Settings.Limits limits = settings.limits();
    var mail =
        new MailStage(
            accounts, archive, new SenderPolicy(renderer()), outcomes, limits.recipients());
    var pipeline =
        new Pipeline(
            renderer(), new Duplicates(database), archive, paths, mail, outcomes, limits.xmlSize());
    // The wait for memory counts towards the job's time, so it gets only a part of that.
    Duration patience = settings.queue().jobTimeout().dividedBy(4);
    var worker = new Worker(database, options, new BudgetedHandler(pipeline, memory, patience));
    accounts.scheduleDuties(worker, database);
    settings
        .queue()
        .purgeAfter()
        .map(age -> new RetentionSweeper(new Changes(database), age))
        .ifPresent(sweeper -> worker.schedule(Duty.PURGE, sweeper.period(), sweeper::runOnce));
    worker.schedule(Duty.SEARCH, SearchIndexer.PERIOD, new SearchIndexer(database)::runOnce);
    return worker;
  }

  /** Without its domain. */
  public static String hostName() {
    try {
      return InetAddress.getLocalHost().getHostName().replaceFirst("\\..*", "");
    } catch (UnknownHostException unresolved) {
      return "worker";
    }
  }

  @Override
  public void close() {
    if (archive != null) {
      archive.close();
    }
    accounts.close();
    store.close();
    webhooks.ifPresent(Webhooks::close);
    configured.close();
    refusedLogins.close();
    database.close();
  }
}
