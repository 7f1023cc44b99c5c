/**
 * The files of document types, copied into memory, and the addresses by which a type may read them.
 * The only package that reads a type from disk or the class path.
 */
@NullMarked
package dev.pdfprinter.render.folder;

import org.jspecify.annotations.NullMarked;
