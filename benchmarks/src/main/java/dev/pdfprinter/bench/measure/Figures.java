package dev.pdfprinter.bench.measure;

import java.util.Map;
import java.util.Objects;

/** Each contender's figures, in the order in which the contenders were given. */
public record Figures<T>(Map<T, Sample> all) {
  public Sample of(T contender) {
    return Objects.requireNonNull(all.get(contender));
  }
}
