/**
 * For producers written in Java: inserting a job in their own transaction, and waiting for its
 * outcome.
 */
@NullMarked
package dev.pdfprinter.queue.submit;

import org.jspecify.annotations.NullMarked;
