/**
 * Words the queue's state for a terminal, with phrases that the console shares. Pure: values in,
 * lines and tables out.
 */
@NullMarked
package dev.pdfprinter.app.report;

import org.jspecify.annotations.NullMarked;
