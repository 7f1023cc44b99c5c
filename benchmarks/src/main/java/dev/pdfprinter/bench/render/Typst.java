package dev.pdfprinter.bench.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pdfprinter.bench.measure.Check;
import dev.pdfprinter.bench.measure.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Typst at its fastest without a server of one's own: {@code typst watch} stays running, and keeps
 * its fonts and what it has laid out before. The time is the one that it reports, which leaves out
 * its start and its wait for changes.
 */
final class Typst {
  private static final String COMMAND =
      "typst watch invoice.typ --jobs 1 --pdf-standard a-3b,ua-1"
          + " --font-path . --ignore-system-fonts --ignore-embedded-fonts";
  private static final Pattern TIME = Pattern.compile("([\\d.]+) ?(min|ms|µs|s)\\b");
  private static final Map<String, Double> MILLIS =
      Map.of("min", 60_000.0, "s", 1000.0, "ms", 1.0, "µs", 0.001);

  /** What it remembers of longer invoices would take gigabytes. */
  private static final int MOST_LINES_REMEMBERED = 1_000;

  private final Path folder;
  private @Nullable Process watcher;
  private long invoices;

  private Typst(Path folder) {
    this.folder = folder;
  }

  static Contender contender(Path scratch) throws IOException {
    Path folder = Files.createDirectories(scratch.resolve("typst"));
    PeerFonts.in(folder);
    Files.writeString(folder.resolve("invoice.typ"), Template.resource("invoice.typ"));
    var typst = new Typst(folder);
    return new Contender("Typst", typst::pdfOf, typst::meanMillis);
  }

  private byte[] pdfOf(Invoice invoice) throws IOException {
    compile(invoice);
    return Files.readAllBytes(folder.resolve("invoice.pdf"));
  }

  /** Each invoice has other lines, or Typst would have nothing to do. */
  private double meanMillis(Invoice like, Duration length) throws IOException {
    long start = System.nanoTime();
    double sum = 0;
    int times = 0;
    do {
      sum += compile(Invoice.of(like.lines().size(), --invoices));
      times++;
    } while (System.nanoTime() - start < length.toNanos());
    return sum / times;
  }

  private double compile(Invoice invoice) throws IOException {
    Map<String, Object> data =
        Map.of(
            "title", Invoice.TITLE,
            "seller", Invoice.SELLER,
            "buyer", Invoice.BUYER,
            "heads", Invoice.HEADS,
            "cells", invoice.lines().stream().flatMap(List::stream).toList(),
            "total", invoice.total());
    // In place: Typst watches a replaced file again only some time after it has reported.
    Files.write(folder.resolve("invoice.json"), new ObjectMapper().writeValueAsBytes(data));
    Process typst = watcher == null ? start() : watcher;
    double millis = awaitResultOrEnd(typst);
    watcher = typst;
    if (invoice.lines().size() > MOST_LINES_REMEMBERED) {
      typst.destroy();
      typst.onExit().join();
      watcher = null;
    }
    return millis;
  }

  private Process start() throws IOException {
    return Processes.start(new ProcessBuilder(COMMAND.split(" ", 0)).directory(folder.toFile()));
  }

  /** A change that Typst has missed must fail the benchmark, and not hang it. */
  private static double awaitResultOrEnd(Process typst) throws IOException {
    Future<?> deadline =
        CompletableFuture.runAsync(typst::destroy, CompletableFuture.delayedExecutor(2, MINUTES));
    try {
      return awaitResult(typst);
    } finally {
      deadline.cancel(false);
    }
  }

  private static double awaitResult(Process typst) throws IOException {
    String line;
    do {
      line = typst.errorReader(UTF_8).readLine();
      Check.that(line != null, "Typst gave no result. It needs to be version 0.15 or later.");
    } while (!line.contains("] compiled "));
    Check.that(line.contains("successfully"), "Typst has " + line);
    double millis = 0;
    for (Matcher part = TIME.matcher(line); part.find(); ) {
      millis += Double.parseDouble(part.group(1)) * MILLIS.getOrDefault(part.group(2), 0.0);
    }
    Check.that(millis > 0, "Typst gave no time: " + line);
    return millis;
  }
}
