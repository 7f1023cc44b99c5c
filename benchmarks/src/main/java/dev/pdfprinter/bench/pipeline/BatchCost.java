package dev.pdfprinter.bench.pipeline;

import java.util.Locale;

/**
 * What one batch of jobs took. From the worker's on, the figures are for one job, and times are
 * processor time.
 */
record BatchCost(
    double jobsPerSecond,
    double millisToFirstMail,
    double workerMillis,
    double compilerMillis,
    double databaseMillis,
    double mailServerMillis,
    double walKilobytes) {
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%.0f a second, the first after %.0f ms; worker %.2f ms (compiler %.2f), database %.2f ms, mail server %.2f ms",
        jobsPerSecond,
        millisToFirstMail,
        workerMillis,
        compilerMillis,
        databaseMillis,
        mailServerMillis);
  }
}
