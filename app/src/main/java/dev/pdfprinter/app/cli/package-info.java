/**
 * The commands. Each reads its options, calls an operation and prints the result; none has SQL of
 * its own.
 */
@NullMarked
package dev.pdfprinter.app.cli;

import org.jspecify.annotations.NullMarked;
