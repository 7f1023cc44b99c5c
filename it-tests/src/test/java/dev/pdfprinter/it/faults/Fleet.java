package dev.pdfprinter.it.faults;

import dev.pdfprinter.it.harness.RunningProgram;
import dev.pdfprinter.it.harness.Sandbox;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;

/**
 * Three worker processes. One that a fault ends is replaced, and none may end by itself. Two share
 * a {@code data-dir}, as on one machine. The third gets a new one at each start, as in a container.
 */
final class Fleet {
  static final int WORKERS = 3;

  private final Sandbox sandbox;
  private final int threads;
  private final List<RunningProgram> current = new CopyOnWriteArrayList<>();
  private final List<RunningProgram> all = new CopyOnWriteArrayList<>();
  private RunningProgram inContainer;
  private Duration processorTime = Duration.ZERO;

  Fleet(Sandbox sandbox, int threads) {
    this.threads = threads;
    this.sandbox = sandbox;
    while (current.size() < WORKERS) {
      add();
    }
  }

  private synchronized void add() {
    boolean alone = !current.contains(inContainer);
    sandbox.set("data-dir", alone ? "container-" + all.size() : "data");
    RunningProgram worker = sandbox.start("work", "--threads", threads);
    sandbox.set("data-dir", "data");
    inContainer = alone ? worker : inContainer;
    current.add(worker);
    all.add(worker);
  }

  private synchronized void remove(RunningProgram worker) {
    current.remove(worker);
    processorTime = processorTime.plus(worker.processorTime());
  }

  /** What the workers that were ended have used. */
  synchronized Duration processorTime() {
    return processorTime;
  }

  private static boolean isNamedIn(String text, RunningProgram worker) {
    return Pattern.compile("^\\S*-" + worker.pid() + "\\b").matcher(text).find();
  }

  /** Those that hold any of these threads' jobs, oldest first. */
  List<RunningProgram> among(List<String> names) {
    return current.stream()
        .filter(worker -> names.stream().anyMatch(name -> isNamedIn(name, worker)))
        .toList();
  }

  void kill(RunningProgram worker) {
    remove(worker);
    worker.kill();
    add();
  }

  void terminate(RunningProgram worker) {
    remove(worker);
    worker.terminate().awaitExit();
    add();
  }

  /** Starts again, as a service manager would, one that found no database when it started. */
  synchronized void supervise() {
    for (RunningProgram worker : current) {
      if (!worker.isAlive() && current.remove(worker)) {
        String log = worker.err();
        if (log.contains("Working.") || !log.contains("database cannot be reached")) {
          throw new AssertionError("A worker ended by itself:\n" + log);
        }
        add();
      }
    }
  }

  /** Lets each write what it still has, so that the checker sees late writes too. */
  void stop() {
    supervise();
    List<RunningProgram> last = List.copyOf(current);
    last.forEach(this::remove);
    last.forEach(RunningProgram::terminate);
    last.forEach(RunningProgram::awaitExit);
  }

  String logs() {
    var text = new StringBuilder();
    all.forEach(worker -> text.append("Worker " + worker.pid() + "\n" + worker.err()));
    return text.toString();
  }
}
