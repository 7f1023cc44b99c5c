/**
 * What a person or a script sees of a command: tables, JSON, questions and progress. Results go to
 * standard output and all else to standard error.
 */
@NullMarked
package dev.pdfprinter.app.terminal;

import org.jspecify.annotations.NullMarked;
