/** Creates, upgrades and checks the queue's tables. The only package that runs DDL. */
@NullMarked
package dev.pdfprinter.queue.schema;

import org.jspecify.annotations.NullMarked;
