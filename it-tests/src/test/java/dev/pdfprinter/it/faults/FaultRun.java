package dev.pdfprinter.it.faults;

import dev.pdfprinter.it.harness.Checkout;
import dev.pdfprinter.testservers.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.awaitility.core.ConditionTimeoutException;

/**
 * Works through at least so many jobs under so many faults, drains the queue, and checks it. The
 * seed fixes the faults, their order and their lengths; how the processes interleave is chance.
 *
 * @param limit on a machine too slow for it, the run leaves out jobs, and then faults
 */
record FaultRun(Engine engine, int jobs, int faults, long seed, Duration limit) {
  static final Duration NO_LIMIT = Duration.ofDays(365);

  private static final String JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms128m -Xmx256m";

  /** From here on, restarts save more time by a class archive than it takes to make. */
  private static final int FAULTS_WORTH_AN_ARCHIVE = 40;

  Report run() throws IOException, SQLException {
    try (var world = new World(engine)) {
      world.sandbox.run("db", "migrate").succeeded();
      var producers = new Producers(world.table, seed);
      world.sandbox.javaOptions(faults < FAULTS_WORTH_AN_ARCHIVE ? JVM : archive(world));
      var fleet = new Fleet(world.sandbox);
      try (producers) {
        return run(world, fleet, producers);
      } finally {
        Files.writeString(file("workers.log"), fleet.logs());
      }
    }
  }

  private Report run(World world, Fleet fleet, Producers producers)
      throws IOException, SQLException {
    var saboteur = new Saboteur(world, fleet);
    var operator = new Operator(world.table, world.sandbox);
    List<Fault> inflicted;
    try (operator;
        producers) {
      inflicted = followSchedule(world, producers, saboteur);
    }
    boolean drained = drain(world, fleet);
    fleet.stop();
    var evidence =
        new Evidence(producers.fates(), world.table.rows(), world.copies(), world.files());
    var report = new Report(this, evidence, world.table, inflicted, saboteur.killed());
    report.add("Re-run", operator.summary());
    report.add("Drained", drained ? "yes" : "no");
    Files.writeString(file("report.txt"), report.toString());
    return report;
  }

  private List<Fault> followSchedule(World world, Producers producers, Saboteur saboteur) {
    var random = new Random(seed);
    List<List<Fault>> steps = Fault.schedule(engine, faults, random);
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
          "%tT Step %d of %d, after %d jobs: %s%n",
          System.currentTimeMillis(),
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
    try {
      World.until(
          "the queue drains",
          () -> {
            fleet.supervise();
            return world.table.backlog() == 0;
          });
      return true;
    } catch (ConditionTimeoutException stuck) {
      return false;
    }
  }

  /** Returns the options with which a JVM uses the archive. */
  private static String archive(World world) {
    world.sandbox.javaOptions(JVM + " -XX:ArchiveClassesAtExit=classes.jsa");
    world.sandbox.start("work").awaitOutput("Finished in").terminate().awaitExit();
    return JVM + " -XX:SharedArchiveFile=classes.jsa";
  }

  private Path file(String name) throws IOException {
    Path folder = Files.createDirectories(Checkout.ROOT.resolve("it-tests/target/faults"));
    return folder.resolve(engine + "-" + seed + "-" + name);
  }
}
