/**
 * Connections, transactions and what differs between databases. Callers of the library need only
 * {@link dev.pdfprinter.queue.database.Database} and its settings; the rest serves the queue's
 * other packages.
 */
@NullMarked
package dev.pdfprinter.queue.database;

import org.jspecify.annotations.NullMarked;
