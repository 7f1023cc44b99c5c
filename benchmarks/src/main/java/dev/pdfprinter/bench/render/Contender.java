package dev.pdfprinter.bench.render;

import dev.pdfprinter.bench.measure.Turns;
import java.time.Duration;

/** A renderer that is set up, under the name that the results give it. */
record Contender(String name, Printing printing, Timing timing) {
  interface Printing {
    byte[] pdfOf(Invoice invoice) throws Exception;
  }

  /** Prints for so long and at least once, and gives the mean time. */
  interface Timing {
    double meanMillis(Invoice invoice, Duration length) throws Exception;
  }

  /** One that is timed by the clock. */
  Contender(String name, Printing printing) {
    this(
        name,
        printing,
        (invoice, length) -> Turns.meanMillis(length, () -> printing.pdfOf(invoice)));
  }

  @Override
  public String toString() {
    return name;
  }
}
