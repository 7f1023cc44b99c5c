/**
 * One lease for each process, which covers all its jobs: keeping it, and taking over from those
 * that lost theirs. A lease ends by the database's clock, or when the system has freed the lock on
 * its worker's file.
 */
@NullMarked
package dev.pdfprinter.queue.lease;

import org.jspecify.annotations.NullMarked;
