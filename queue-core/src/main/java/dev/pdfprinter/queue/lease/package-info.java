/**
 * One lease for each process, which covers all its jobs: keeping it, and taking over from those
 * that lost theirs. Only the database's clock decides that a lease has run out.
 */
@NullMarked
package dev.pdfprinter.queue.lease;

import org.jspecify.annotations.NullMarked;
