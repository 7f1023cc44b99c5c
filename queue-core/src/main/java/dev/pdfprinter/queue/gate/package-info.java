/**
 * What holds jobs back without it being their fault: an operator's pause, a destination that is
 * down, and the limits on mail.
 */
@NullMarked
package dev.pdfprinter.queue.gate;

import org.jspecify.annotations.NullMarked;
