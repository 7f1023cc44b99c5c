/**
 * Sets the renderer up from the settings, and finds the XML and PDF files that a command names.
 * Touches no job.
 */
@NullMarked
package dev.pdfprinter.app.documents;

import org.jspecify.annotations.NullMarked;
