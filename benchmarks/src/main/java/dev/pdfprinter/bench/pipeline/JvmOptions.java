package dev.pdfprinter.bench.pipeline;

import dev.pdfprinter.bench.measure.Figures;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.measure.Sample;
import dev.pdfprinter.bench.measure.Turns;
import dev.pdfprinter.bench.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets of Java options side by side: the top speed of each after a long run, and its warm-up. */
public final class JvmOptions {
  private interface Setup {
    RunningPipeline with(List<String> options) throws Exception;
  }

  private record Trial(List<String> options, RunningPipeline pipeline, FreshStart start) {}

  private JvmOptions() {}

  /** Each set takes the place of the launcher's {@code worker.options}. */
  public static void ofWorker(Run run, Report report) throws Exception {
    List<String> own = launchersOptions();
    List<List<String>> usual = List.of(withoutInlining(own));
    try (var pipelines = new Pipelines(run)) {
      Setup setup = options -> pipelines.ours(pipelines.install().workerOptions(options), "work");
      compare(run, report, sets(run, own, usual), run.size(40_000, 48), setup);
    }
  }

  public static void ofPeer(Run run, Report report) throws Exception {
    List<String> own = Pipelines.PEER_OPTIONS;
    List<List<String>> usual = List.of(List.of(), launchersOptions());
    try (var pipelines = new Pipelines(run)) {
      compare(run, report, sets(run, own, usual), run.size(12_000, 48), pipelines::assembled);
    }
  }

  /** The command line's sets replace the usual rivals. */
  private static List<List<String>> sets(Run run, List<String> own, List<List<String>> usual) {
    List<List<String>> given =
        run.jvmOptions().stream().map(set -> List.of(set.strip().split("\\s+", 0))).toList();
    return Stream.concat(Stream.of(own), (given.isEmpty() ? usual : given).stream())
        .distinct()
        .toList();
  }

  private static void compare(
      Run run, Report report, List<List<String>> sets, int jobs, Setup setup) throws Exception {
    List<Trial> trials = new ArrayList<>();
    for (List<String> options : sets) {
      RunningPipeline pipeline = setup.with(options);
      var start = FreshStart.of(run, pipeline, jobs);
      pipeline.awaitEnd(jobs);
      trials.add(new Trial(options, pipeline, start));
      System.out.printf("   %s: %s%n", options, course(start));
    }
    Figures<Trial> rates =
        Turns.take(
            run.size(7, 1),
            trials,
            trial -> {
              BatchCost batch = trial.pipeline().run(Pipelines.BUILT_IN, jobs / 25);
              System.out.printf("   %s: %s%n", trial.options(), batch);
              return batch.jobsPerSecond();
            });
    for (Trial trial : trials) {
      Sample top = rates.of(trial);
      trial.pipeline().mails();
      report.note(
          "With `%s`: a top speed of %s, which is %s of the first set's. Warm after %,d jobs. %s."
              .formatted(
                  trial.options().isEmpty() ? "no options" : String.join(" ", trial.options()),
                  top.withSpread(" a second"),
                  top.over(rates.of(trials.get(0))).map(ratio -> 100 * ratio).withSpread("%"),
                  trial.start().jobsUntilWarm(top.median()),
                  course(trial.start())));
      trial.pipeline().close();
    }
    report.note("Top speed is taken after %,d jobs. %s".formatted(jobs, FreshStart.DEFINITION));
  }

  /** If the last figures still rise, the run was too short to show the top speed. */
  private static String course(FreshStart start) {
    int tenth = (start.backlog() - 1) / 10;
    List<String> rates =
        IntStream.range(0, 10)
            .mapToObj(part -> Sample.format(start.inbox().rate(part * tenth, tenth)))
            .toList();
    return "The first %,d jobs took %s s, and their tenths ran at %s a second"
        .formatted(
            start.backlog(),
            Sample.format(start.secondsUntil(start.backlog())),
            String.join("; ", rates));
  }

  private static List<String> launchersOptions() throws IOException {
    return Files.readAllLines(Run.WORKER_OPTIONS_FILE).stream()
        .filter(line -> line.startsWith("-"))
        .toList();
  }

  private static List<String> withoutInlining(List<String> options) {
    return options.stream().filter(option -> !option.contains("Inline")).toList();
  }
}
