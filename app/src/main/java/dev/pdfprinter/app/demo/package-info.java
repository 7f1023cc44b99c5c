/**
 * The whole pipeline on bundled samples, with a database, a folder and a mail server of its own.
 */
@NullMarked
package dev.pdfprinter.app.demo;

import org.jspecify.annotations.NullMarked;
