/**
 * Layout XML as objects: its schema, and the binder that checks and reads it. Values stay as they
 * were written, and nothing here knows of fonts, pages or PDF.
 */
@NullMarked
package dev.pdfprinter.render.model;

import org.jspecify.annotations.NullMarked;
