/**
 * Document types: their descriptors, how one extends another, how they are found, compiled and
 * reloaded, and how a new one is started.
 */
@NullMarked
package dev.pdfprinter.render.type;

import org.jspecify.annotations.NullMarked;
