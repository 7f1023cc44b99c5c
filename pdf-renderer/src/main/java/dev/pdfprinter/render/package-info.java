/** The vocabulary that all of the renderer shares. Depends on none of its other packages. */
@NullMarked
package dev.pdfprinter.render;

import org.jspecify.annotations.NullMarked;
