package dev.pdfprinter.bench.measure;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Interleaves contenders, so that none has the machine's better moments to itself. */
public final class Turns {
  /** Gives one figure for a contender. */
  public interface Turn<T> {
    double take(T contender) throws Exception;
  }

  /** Something to time. */
  public interface Work {
    void run() throws Exception;
  }

  private Turns() {}

  /** Every round gives each contender a turn, and starts with another of them. */
  public static <T> Figures<T> take(int rounds, List<T> contenders, Turn<T> turn) throws Exception {
    Map<T, List<Double>> figures = new LinkedHashMap<>();
    var order = new ArrayList<>(contenders);
    for (int round = 0; round < rounds; round++) {
      for (T contender : order) {
        figures.computeIfAbsent(contender, any -> new ArrayList<>()).add(turn.take(contender));
      }
      Collections.rotate(order, 1);
    }
    // A contender whose hash code changes would keep only its last round.
    Check.that(figures.size() <= contenders.size(), "A contender changed between its turns");
    Map<T, Sample> samples = new LinkedHashMap<>();
    figures.forEach((contender, values) -> samples.put(contender, new Sample(values)));
    return new Figures<>(samples);
  }

  /** For work so short that one turn says little: a round's figure is the median of many. */
  public static <T> Figures<T> takeMany(int rounds, int turns, List<T> contenders, Turn<T> turn)
      throws Exception {
    List<Figures<T>> all = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      all.add(take(turns, contenders, turn));
    }
    Map<T, Sample> samples = new LinkedHashMap<>();
    for (T contender : contenders) {
      samples.put(
          contender, new Sample(all.stream().map(round -> round.of(contender).median()).toList()));
    }
    return new Figures<>(samples);
  }

  /** Repeats the work for this long and at least once. Returns the mean time in milliseconds. */
  public static double meanMillis(Duration length, Work work) throws Exception {
    long start = System.nanoTime();
    int times = 0;
    do {
      work.run();
      times++;
    } while (System.nanoTime() - start < length.toNanos());
    return (System.nanoTime() - start) / 1e6 / times;
  }

  public static double millis(Work work) throws Exception {
    return meanMillis(Duration.ZERO, work);
  }
}
