package dev.pdfprinter.it.faults;

import dev.pdfprinter.it.faults.Order.Kind;
import dev.pdfprinter.it.harness.Checkout;
import dev.pdfprinter.it.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awaitility.core.ConditionTimeoutException;

/**
 * Works through at least so many jobs under so many faults, drains the queue, and checks it. The
 * seed fixes the faults, their order and their lengths; how the processes interleave is chance.
 *
 * @param limit on a machine too slow for it, the run leaves out jobs, and then faults
 */
record FaultRun(Setup setup, List<Fault> kinds, int jobs, int faults, long seed, Duration limit) {
  static final Duration NO_LIMIT = Duration.ofDays(365);

  /** No worker lives long enough for the optimising compiler to pay off. */
  private static final String JVM =
      "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms256m -Xmx256m -XX:-UsePerfData"
          + " -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote";

  FaultRun(Setup setup, int jobs, int faults, long seed) {
    this(setup, Fault.on(setup), jobs, faults, seed, NO_LIMIT);
  }

  Report run() throws IOException, SQLException {
    return run(sandbox -> {});
  }

  /** The argument may change how the program is started. */
  Report run(Consumer<Sandbox> adjustment) throws IOException, SQLException {
    try (var world = new World(setup)) {
      adjustment.accept(world.sandbox.javaOptions(JVM));
      world.sandbox.run("db", "migrate").succeeded();
      var fleet = new Fleet(world.sandbox, setup.threads());
      try {
        return run(world, fleet);
      } finally {
        Files.writeString(file("workers.log"), fleet.logs());
      }
    }
  }

  private Report run(World world, Fleet fleet) throws IOException, SQLException {
    var producers = new Producers(world.table, setup.backlog(), seed);
    var printShop = new PrintShop(world);
    var operator = new Operator(world, printShop);
    var saboteur = new Saboteur(world, fleet, producers, operator);
    List<Fault> inflicted;
    try (operator;
        producers) {
      inflicted = followSchedule(world, producers, saboteur);
    }
    boolean drained = drain(world, fleet);
    fleet.stop();
    printShop.printTheRest();
    var evidence =
        new Evidence(
            producers.fates(),
            world.table.rows(),
            Stream.concat(world.copies().stream(), printShop.copies().stream()).toList(),
            world.files(costlyKeys(producers)),
            world.store.strays(),
            world.webhooks(),
            saboteur.excuses());
    var report = new Report(this, evidence, world.table, inflicted, fleet.processorTime());
    report.add("Operator", operator.summary());
    report.add("Splits killed", saboteur.splitsKilled());
    report.add("Drained", drained ? "yes" : "no");
    Files.writeString(file("report.txt"), report.toString());
    return report;
  }

  private static Set<String> costlyKeys(Producers producers) {
    Set<Kind> kinds = Set.of(Kind.WORD, Kind.PART, Kind.PAPER_PART);
    return producers.fates().keySet().stream()
        .flatMap(order -> Stream.concat(Stream.of(order), order.parts().stream()))
        .filter(order -> kinds.contains(order.kind()))
        .map(Order::key)
        .collect(Collectors.toSet());
  }

  private List<Fault> followSchedule(World world, Producers producers, Saboteur saboteur) {
    var random = new Random(seed);
    List<List<Fault>> steps = Fault.schedule(kinds, faults, random);
    List<Fault> inflicted = new ArrayList<>();
    Instant start = Instant.now();
    for (int step = 0; step < steps.size() && Instant.now().isBefore(start.plus(limit)); step++) {
      long due = (step + 1L) * jobs / steps.size();
      Instant atTheLatest = start.plus(limit.multipliedBy(step + 1L).dividedBy(steps.size()));
      do {
        int mailed = world.mail.count();
        saboteur.until("mail flows", () -> world.mail.count() > mailed + 2);
      } while (producers.committed() < due && Instant.now().isBefore(atTheLatest));
      System.out.printf(
          "%tT %s, step %d of %d, after %d jobs: %s%n",
          System.currentTimeMillis(),
          setup.engine(),
          step + 1,
          steps.size(),
          producers.committed(),
          steps.get(step));
      List<CompletableFuture<Void>> underWay = new ArrayList<>();
      for (Fault fault : steps.get(step)) {
        var own = new Random(random.nextLong());
        underWay.add(Background.run(() -> saboteur.inflict(fault, own)));
      }
      underWay.forEach(CompletableFuture::join);
      inflicted.addAll(steps.get(step));
    }
    return inflicted;
  }

  /** A queue that does not drain is for the checker to describe. */
  private static boolean drain(World world, Fleet fleet) {
    Table table = world.table;
    Callable<Boolean> drained =
        () -> {
          fleet.supervise();
          return table.backlog() == 0;
        };
    try {
      World.until("the queue drains", drained);
      World.until("the errors have a last try", () -> table.update(Operator.RERUN) >= 0);
      World.until("the queue drains again", drained);
      // What a killed worker was posting would come due again only after half a minute.
      World.until(
          "the webhooks are due",
          () -> table.update("UPDATE job_notification SET due_at = happened_at") >= 0);
      World.until("the webhooks are posted", () -> !hasWebhooksToPost(world));
      return true;
    } catch (ConditionTimeoutException stuck) {
      return false;
    }
  }

  private static boolean hasWebhooksToPost(World world) throws SQLException {
    return world.setup.webhooks()
        && world.table.count("job_split WHERE to_notify = 1")
                + world.table.count("job_notification")
            > 0;
  }

  private Path file(String name) throws IOException {
    Path folder = Files.createDirectories(Checkout.ROOT.resolve("it-tests/target/faults"));
    return folder.resolve(setup.engine() + "-" + seed + "-" + name);
  }
}
