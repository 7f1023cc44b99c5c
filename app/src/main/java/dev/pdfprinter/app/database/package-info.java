/** Opens the queue's database as the settings say. Holds no SQL. */
@NullMarked
package dev.pdfprinter.app.database;

import org.jspecify.annotations.NullMarked;
