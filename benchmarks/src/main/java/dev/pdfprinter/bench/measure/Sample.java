package dev.pdfprinter.bench.measure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** One figure from each round, in the rounds' order. */
public record Sample(List<Double> values) {
  public Sample {
    values = List.copyOf(values);
  }

  public double median() {
    return percentile(50);
  }

  /** By nearest rank, so it is always a figure that was measured. */
  public double percentile(double percent) {
    int rank = (int) Math.ceil(percent / 100 * values.size());
    return values.stream().sorted().toList().get(Math.max(0, rank - 1));
  }

  /** Round by round, so that a slow spell of the machine cancels out. */
  public Sample over(Sample other) {
    return new Sample(
        IntStream.range(0, values.size())
            .mapToObj(round -> values.get(round) / other.values.get(round))
            .toList());
  }

  public Sample map(DoubleUnaryOperator function) {
    return new Sample(values.stream().map(function::applyAsDouble).toList());
  }

  /** The median, such as "1.25 ms". */
  public String in(String unit) {
    return format(median()) + unit;
  }

  /** The median with the lowest and the highest, such as "5.1x (4.8 to 5.3)". */
  public String withSpread(String unit) {
    return "%s (%s to %s)".formatted(in(unit), format(percentile(0)), format(percentile(100)));
  }

  /** To three significant digits. */
  public static String format(double value) {
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros();
    return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
  }
}
