/** Writes and reads {@code job_event}: what happened to each job and worker, and who did it. */
@NullMarked
package dev.pdfprinter.queue.history;

import org.jspecify.annotations.NullMarked;
