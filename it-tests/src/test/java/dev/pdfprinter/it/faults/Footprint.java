package dev.pdfprinter.it.faults;

import dev.pdfprinter.it.harness.RunningProgram;
import dev.pdfprinter.it.harness.Sandbox;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** What a process holds after so many jobs, measured from outside. The heap is what is live. */
record Footprint(
    int jobs,
    double heapMegabytes,
    int threads,
    int sockets,
    int handles,
    Duration cpu,
    long nanos) {
  static final Footprint NONE = new Footprint(0, 0, 0, 0, 0, Duration.ZERO, System.nanoTime());
  static final String HEADING = "    jobs  heap MB  threads  sockets  handles  CPU ms/job  jobs/s";

  static Footprint of(RunningProgram worker, int jobs, Sandbox sandbox) throws IOException {
    long nanos = System.nanoTime();
    String pid = Long.toString(worker.pid());
    Duration cpu = worker.processorTime();
    int threads = new File("/proc/" + pid + "/task").list().length;
    File[] handles = new File("/proc/" + pid + "/fd").listFiles();
    int sockets = 0;
    for (File handle : handles) {
      sockets += isSocket(handle.toPath()) ? 1 : 0;
    }
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    String histogram =
        sandbox
            .startCommand(List.of(jcmd, pid, "GC.class_histogram"))
            .awaitExit()
            .succeeded()
            .out();
    long bytes = Long.parseLong(histogram.substring(histogram.lastIndexOf(' ')).strip());
    return new Footprint(jobs, bytes / 1e6, threads, sockets, handles.length, cpu, nanos);
  }

  private static boolean isSocket(Path handle) throws IOException {
    try {
      return Files.readSymbolicLink(handle).toString().startsWith("socket:");
    } catch (NoSuchFileException closedMeanwhile) {
      return false;
    }
  }

  /** A line under {@link #HEADING}. */
  String since(Footprint before) {
    double done = jobs - before.jobs;
    return String.format(
        Locale.ROOT,
        "%8d %8.1f %8d %8d %8d %11.2f %7.0f",
        jobs,
        heapMegabytes,
        threads,
        sockets,
        handles,
        cpu.minus(before.cpu).toMillis() / done,
        done * 1e9 / (nanos - before.nanos));
  }
}
