/**
 * Proves on a user's own server what the queue relies on. It touches only rows that it inserts
 * itself, in a lane that no worker claims from.
 */
@NullMarked
package dev.pdfprinter.queue.doctor;

import org.jspecify.annotations.NullMarked;
