package dev.pdfprinter.queue.worker;

import dev.pdfprinter.queue.Effect;
import dev.pdfprinter.queue.EffectState;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.database.DatabaseSettings;
import dev.pdfprinter.testservers.DatabaseLogin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * A worker in a process of its own, to be killed or frozen. A job's content says what it does: wait
 * for a line on standard input before its mail or before the reply, end the process, or nothing.
 */
final class WorkerProcess implements AutoCloseable {
  static final Duration LEASE = Duration.ofSeconds(2);
  static final String WAITS = "<waits/>";
  static final String AWAITS_REPLY = "<awaits-reply/>";
  static final String AWAITS_SECOND_REPLY = "<awaits-second-reply/>";
  static final String KILLS = "<kills/>";

  private final Process process;
  private final List<String> said = new CopyOnWriteArrayList<>();

  WorkerProcess(DatabaseLogin login) throws IOException {
    this(login, "");
  }

  /** With a local folder, and a lease that outlasts any test. */
  WorkerProcess(DatabaseLogin login, Path localFolder) throws IOException {
    this(login, localFolder.toString());
  }

  private WorkerProcess(DatabaseLogin login, String localFolder) throws IOException {
    process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Duser.timezone=America/St_Johns",
                "-cp",
                System.getProperty("java.class.path"),
                WorkerProcess.class.getName(),
                login.url(),
                login.user(),
                login.password(),
                localFolder)
            .redirectErrorStream(true)
            .start();
    new Thread(() -> process.inputReader().lines().forEach(said::add)).start();
  }

  List<String> said() {
    return said;
  }

  boolean isAlive() {
    return process.isAlive();
  }

  void letOneJobGoOn() throws IOException {
    process.getOutputStream().write('\n');
    process.getOutputStream().flush();
  }

  void signal(String name) throws IOException, InterruptedException {
    new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start().waitFor();
  }

  @Override
  public void close() {
    process.toHandle().destroyForcibly();
    process.onExit().join();
  }

  public static void main(String[] args) {
    var turns = new ArrayBlockingQueue<Integer>(100);
    new Thread(() -> readTurns(turns)).start();
    var options =
        new WorkerOptions()
            .name("child")
            .threads(2)
            .lease(LEASE)
            .retries(1, Duration.ZERO)
            .onTry(report -> System.out.println("ended " + report.jobId()));
    if (!args[3].isEmpty()) {
      options.localFolder(Path.of(args[3])).lease(Duration.ofHours(1));
    }
    var settings = new DatabaseSettings(args[0], args[1], args[2], null, 4, LEASE);
    new Worker(Database.open(settings), options, job -> handle(job, turns)).run();
  }

  private static void readTurns(ArrayBlockingQueue<Integer> turns) {
    try {
      while (System.in.read() >= 0) {
        turns.add(1);
      }
      Runtime.getRuntime().halt(0); // The test is gone.
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static Outcome handle(Job job, ArrayBlockingQueue<Integer> turns) {
    System.out.println("began " + job.id());
    if (job.content().equals(KILLS)) {
      Runtime.getRuntime().halt(137);
    }
    if (job.content().equals(WAITS)) {
      take(turns);
      sendDot(job);
      settle(job, EffectState.SENT);
    }
    if (job.content().equals(AWAITS_SECOND_REPLY)) {
      WorkerContract.store(job);
      job.effects().mark(List.of("a@example.com"), "<child@example.com>");
      settle(job, EffectState.PENDING);
    }
    if (job.content().equals(AWAITS_REPLY) || job.content().equals(AWAITS_SECOND_REPLY)) {
      sendDot(job);
      take(turns);
      settle(job, EffectState.SENT);
    }
    return new Outcome.Done();
  }

  private static void take(ArrayBlockingQueue<Integer> turns) {
    try {
      turns.take();
    } catch (InterruptedException interrupted) {
      throw new IllegalStateException(interrupted);
    }
  }

  private static void sendDot(Job job) {
    WorkerContract.store(job);
    job.effects().mark(List.of("a@example.com"), "<child@example.com>");
    System.out.println("dot " + job.id());
  }

  private static void settle(Job job, EffectState state) {
    job.effects().settle(List.of(new Effect("a@example.com", state, "<child>", "Grüße")));
  }
}
