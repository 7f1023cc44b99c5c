/**
 * The queue's vocabulary: statuses, error codes, lanes and the states of a recipient. Depends on no
 * other package.
 */
@NullMarked
package dev.pdfprinter.queue;

import org.jspecify.annotations.NullMarked;
