package dev.pdfprinter.it.faults;

import dev.pdfprinter.testservers.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * A million jobs through a thousand faults, as fault runs on the databases in turn. Run by
 * scripts/test-campaign, on Linux. It goes on from the rounds that its results file has.
 */
final class Campaign {
  static final List<Engine> ENGINES =
      List.of(Engine.SQLITE, Engine.POSTGRESQL, Engine.MARIADB, Engine.MYSQL);

  private static final int JOBS_ON_EACH = 250_000;
  private static final int FAULTS_ON_EACH = 250;
  private static final int MOST_JOBS_IN_A_ROUND = 50_000;
  private static final int FEWEST_JOBS_IN_A_ROUND = 10_000;
  private static final Duration SHORTEST_ROUND = Duration.ofMinutes(4);
  private static final int MILLIS_IN_A_CLOCK_TICK = 10;

  /** S3 more than doubles a job's cost, and works the same with every database. */
  private static final List<Engine> ALSO_WITH_S3 = List.of(Engine.POSTGRESQL, Engine.MYSQL);

  /** The more jobs share a claim and a commit, the less processor time a million take. */
  private static final int THREADS = 32;

  private final CampaignResults results;
  private final String commit;

  private Campaign(CampaignResults results, String commit) {
    this.results = results;
    this.commit = commit;
  }

  /** Takes the results file, the commit, the minutes that it has, and any databases. */
  public static void main(String[] args) throws IOException {
    var results = new CampaignResults(Path.of(args[0]));
    var campaign = new Campaign(results, args[1]);
    Instant end = Instant.now().plus(Duration.ofMinutes(Long.parseLong(args[2])));
    List<Engine> named =
        Arrays.stream(args).skip(3).map(n -> Engine.valueOf(n.toUpperCase(Locale.ROOT))).toList();
    while (Instant.now().plus(SHORTEST_ROUND).isBefore(end)) {
      Optional<Engine> next = campaign.furthestBehind(named.isEmpty() ? ENGINES : named);
      if (next.isEmpty() || !campaign.runRound(next.get(), end)) {
        break;
      }
    }
    System.out.print(results.summary());
    System.exit(results.total("violations") + results.total("broken_off") == 0 ? 0 : 1);
  }

  private Optional<Engine> furthestBehind(List<Engine> engines) {
    return engines.stream()
        .filter(
            engine ->
                results.total(engine, "jobs") < JOBS_ON_EACH
                    || results.total(engine, "faults") < FAULTS_ON_EACH)
        .min(Comparator.comparingLong(engine -> results.total(engine, "rounds")));
  }

  private boolean runRound(Engine engine, Instant end) throws IOException {
    boolean second = results.total(engine, "rounds") == 1;
    var setup = new Setup(engine, second && ALSO_WITH_S3.contains(engine), second, THREADS);
    long jobsLeft = JOBS_ON_EACH - results.total(engine, "jobs");
    int jobs = (int) Math.max(FEWEST_JOBS_IN_A_ROUND, Math.min(jobsLeft, MOST_JOBS_IN_A_ROUND));
    int faults = (int) Math.ceil((double) jobs * FAULTS_ON_EACH / JOBS_ON_EACH);
    long seed = System.currentTimeMillis();
    long[] before = processorTimes();
    Map<String, Long> figures = new LinkedHashMap<>();
    boolean sound = false;
    try {
      Duration left = Duration.between(Instant.now(), end);
      Report report = new FaultRun(setup, Fault.on(setup), jobs, faults, seed, left).run();
      System.out.print(report);
      figures.put("rounds", 1L);
      figures.putAll(report.figures());
      long[] after = processorTimes();
      figures.put("harness_cpu_ms", after[0] - before[0]);
      figures.put("others_cpu_ms", after[1] - before[1] - figures.get("workers_cpu_ms"));
      sound = report.violations().isEmpty();
    } catch (IOException | SQLException | RuntimeException | AssertionError failure) {
      failure.printStackTrace();
      figures.put("broken_off", 1L);
    }
    figures.put("seconds", (System.currentTimeMillis() - seed) / 1000);
    results.append(setup, seed, commit, figures);
    return sound;
  }

  /** The milliseconds of this process, and those of all its children that have ended. */
  private static long[] processorTimes() throws IOException {
    String status = Files.readString(Path.of("/proc/self/stat"));
    long[] times =
        Arrays.stream(status.substring(status.lastIndexOf(')') + 2).split(" "), 11, 15)
            .mapToLong(ticks -> Long.parseLong(ticks) * MILLIS_IN_A_CLOCK_TICK)
            .toArray();
    return new long[] {times[0] + times[1], times[2] + times[3]};
  }
}
