/** Takes turns between contenders, and holds the figures. It knows nothing of what is measured. */
@NullMarked
package dev.pdfprinter.bench.measure;

import org.jspecify.annotations.NullMarked;
