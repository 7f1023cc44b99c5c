/**
 * Takes due jobs out of the queue, in order, with a short transaction that skips the rows that
 * others hold.
 */
@NullMarked
package dev.pdfprinter.queue.claim;

import org.jspecify.annotations.NullMarked;
