/**
 * The console's pages, whose templates are in src/main/jte. It calls the operations, and has no
 * SQL.
 */
@NullMarked
package dev.pdfprinter.app.web.console;

import org.jspecify.annotations.NullMarked;
