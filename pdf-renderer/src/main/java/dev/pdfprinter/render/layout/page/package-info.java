/**
 * What layout produces: marks at positions, in points from the top left, with their logical
 * structure. Values only.
 */
@NullMarked
package dev.pdfprinter.render.layout.page;

import org.jspecify.annotations.NullMarked;
