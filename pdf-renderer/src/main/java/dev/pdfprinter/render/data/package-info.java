/**
 * Runs a type's SQL queries in one read-only transaction and gives their rows as XML. Values are
 * always bound, and nothing is ever committed.
 */
@NullMarked
package dev.pdfprinter.render.data;

import org.jspecify.annotations.NullMarked;
