/** The queue's vocabulary and its entry point. */
@NullMarked
package dev.pdfprinter.queue;

import org.jspecify.annotations.NullMarked;
