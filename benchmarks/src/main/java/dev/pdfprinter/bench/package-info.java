/** Runs the benchmarks, each in a JVM of its own, and gathers their results. */
@NullMarked
package dev.pdfprinter.bench;

import org.jspecify.annotations.NullMarked;
