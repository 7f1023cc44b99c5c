/**
 * Sends every library's log to standard error, one line an event and without secrets. The only
 * package that imports Logback.
 */
@NullMarked
package dev.pdfprinter.app.logging;

import org.jspecify.annotations.NullMarked;
