package dev.pdfprinter.it.faults;

import dev.pdfprinter.it.harness.RunningProgram;
import dev.pdfprinter.it.harness.Sandbox;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;

/** Three worker processes. One that a fault ends is replaced; one that ends by itself is not. */
final class Fleet {
  static final int WORKERS = 3;
  static final int THREADS = 4;

  private final Sandbox sandbox;
  private final List<RunningProgram> current = new CopyOnWriteArrayList<>();
  private final List<RunningProgram> all = new CopyOnWriteArrayList<>();

  Fleet(Sandbox sandbox) {
    this.sandbox = sandbox;
    while (current.size() < WORKERS) {
      add();
    }
  }

  private void add() {
    RunningProgram worker = sandbox.start("work", "--threads", THREADS);
    current.add(worker);
    all.add(worker);
  }

  /** Whether a {@code thread_name}, or a line of the history that starts with one, is its. */
  static boolean isNamedIn(String text, RunningProgram worker) {
    return Pattern.compile("^\\S*-" + worker.pid() + "\\b").matcher(text).find();
  }

  /** Those that hold any of these threads' jobs, oldest first. */
  List<RunningProgram> among(List<String> threads) {
    return current.stream()
        .filter(worker -> threads.stream().anyMatch(thread -> isNamedIn(thread, worker)))
        .toList();
  }

  void kill(RunningProgram worker) {
    current.remove(worker);
    worker.kill();
    add();
  }

  void terminate(RunningProgram worker) {
    current.remove(worker);
    worker.terminate().awaitExit();
    add();
  }

  void requireAlive() {
    for (RunningProgram worker : current) {
      if (!worker.isAlive() && current.contains(worker)) {
        throw new AssertionError("A worker ended by itself:\n" + worker.err());
      }
    }
  }

  /** Lets each write what it still has, so that the checker sees late writes too. */
  void stop() {
    requireAlive();
    current.forEach(RunningProgram::terminate);
    current.forEach(RunningProgram::awaitExit);
  }

  String logs() {
    var text = new StringBuilder();
    all.forEach(worker -> text.append("Worker " + worker.pid() + "\n" + worker.err()));
    return text.toString();
  }
}
