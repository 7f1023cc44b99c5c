/**
 * Reads the settings file and the environment, once, into checked records. Knows nothing of the
 * libraries that the settings configure.
 */
@NullMarked
package dev.pdfprinter.app.settings;

import org.jspecify.annotations.NullMarked;
