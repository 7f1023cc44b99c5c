/**
 * Tells a sleeping worker that there may be work, in each database's own way. A signal is only a
 * hint: workers also look by themselves.
 */
@NullMarked
package dev.pdfprinter.queue.wake;

import org.jspecify.annotations.NullMarked;
