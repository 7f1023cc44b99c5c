/**
 * Reads the settings file and the environment, once, into checked records. Opens nothing that they
 * name.
 */
@NullMarked
package dev.pdfprinter.app.settings;

import org.jspecify.annotations.NullMarked;
