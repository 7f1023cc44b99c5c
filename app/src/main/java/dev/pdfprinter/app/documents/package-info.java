/** Sets the renderer up from the settings, and renders files without the queue. */
@NullMarked
package dev.pdfprinter.app.documents;

import org.jspecify.annotations.NullMarked;
