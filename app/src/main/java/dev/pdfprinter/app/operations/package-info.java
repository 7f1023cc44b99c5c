/**
 * The one set of operator's operations that the commands, the console and the API call. It joins
 * the queue to the store, and has no SQL.
 */
@NullMarked
package dev.pdfprinter.app.operations;

import org.jspecify.annotations.NullMarked;
