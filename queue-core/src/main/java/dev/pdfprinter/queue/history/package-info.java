/**
 * Writes {@code job_event}: what happened to each job and worker, and who did it. Reading it is the
 * operator's search.
 */
@NullMarked
package dev.pdfprinter.queue.history;

import org.jspecify.annotations.NullMarked;
