/**
 * Everything that a worker writes about a job after its claim. The changes of many jobs share one
 * commit, each is fenced by its token, and none is given up.
 */
@NullMarked
package dev.pdfprinter.queue.progress;

import org.jspecify.annotations.NullMarked;
