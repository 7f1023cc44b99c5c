package dev.pdfprinter.bench.queue;

import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.report.BarChart;
import dev.pdfprinter.bench.report.Profiler;
import dev.pdfprinter.bench.report.Report;
import dev.pdfprinter.testservers.DatabaseServer;
import dev.pdfprinter.testservers.Engine;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** What the queue itself costs: from the first job's start to the last one's commit. */
public final class EmptyJobs {
  private static final int WARM_UP_TURNS = 8;

  private record Contender(String name, Drainer drainer, int jobs, int threads) {
    @Override
    public String toString() {
      return name;
    }
  }

  private EmptyJobs() {}

  public static void measure(Run run, Report report) throws Exception {
    try (DatabaseServer server = Engine.POSTGRESQL.startPrivate()) {
      var queue = new OurQueue(JobQueue.migrated(server));
      var ours = new Contender("PDF Printer", queue, run.size(30_000, 500), 32);
      Turns.take(run.size(WARM_UP_TURNS, 1), List.of(ours), EmptyJobs::jobsPerSecond);
      var dbScheduler = DbScheduler.on(server);
      var jobRunr = new JobRunrQueue(JobQueue.of(server));
      List<Contender> peers =
          List.of(
              tuned("db-scheduler", dbScheduler, run.size(15_000, 500), 10, 25, 50),
              tuned("JobRunr", jobRunr, run.size(4_000, 100), 16, 48));

      Turns.take(
          run.size(WARM_UP_TURNS / 2, 1), peers, EmptyJobs::jobsPerSecond); // Tuning did the rest.

      List<Contender> all = List.of(ours, peers.get(0), peers.get(1));
      var rates = Turns.take(run.size(5, 1), all, EmptyJobs::jobsPerSecond);
      Contender best = Collections.max(peers, Comparator.comparing(p -> rates.of(p).median()));
      report.ratio(
          "Jobs that do nothing",
          rates.of(ours).in(" a second"),
          best + ", " + rates.of(best).in(""),
          rates.of(ours).over(rates.of(best)),
          4);
      var chart = new BarChart("Jobs that do nothing (longer is better)", "");
      report.chart("noop", chart.group("Jobs a second", rates.all()).draw());
      Profiler.record(
          run,
          report,
          "jobs that do nothing",
          ProcessHandle.current(),
          () -> Turns.take(3, List.of(ours), EmptyJobs::jobsPerSecond));
    }
  }

  /** Warms a peer up, and finds the number of threads with which it is fastest here. */
  private static Contender tuned(String name, Drainer drainer, int jobs, int... threads)
      throws Exception {
    List<Contender> choices =
        IntStream.of(threads)
            .mapToObj(
                count -> new Contender(name + " (" + count + " threads)", drainer, jobs, count))
            .toList();
    jobsPerSecond(choices.get(0));
    var rates = Turns.take(1, choices, EmptyJobs::jobsPerSecond);
    return Collections.max(choices, Comparator.comparing(choice -> rates.of(choice).median()));
  }

  private static double jobsPerSecond(Contender contender) throws Exception {
    int jobs = contender.jobs();
    contender.drainer().fill(jobs);
    var start = new AtomicLong();
    var runs = new AtomicInteger();
    var allRan = new CountDownLatch(jobs);
    Runnable job =
        () -> {
          if (runs.getAndIncrement() == 0) {
            start.set(System.nanoTime());
          }
          allRan.countDown();
        };
    Runnable stop = contender.drainer().start(contender.threads(), job);
    Check.that(allRan.await(3, TimeUnit.MINUTES), contender + " stood still");
    Check.eventually("every end is committed", () -> contender.drainer().hasEnded(jobs));
    double rate = jobs * 1e9 / (System.nanoTime() - start.get());
    stop.run();
    Check.equal(runs.get(), jobs, "Jobs run by " + contender);
    System.out.printf("   %s: %.0f a second%n", contender, rate);
    return rate;
  }
}
