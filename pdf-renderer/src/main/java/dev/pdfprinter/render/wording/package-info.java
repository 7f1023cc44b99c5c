/**
 * A type's labels in each language, and how that language writes numbers and dates. Amounts are
 * handled as digits, never rounded.
 */
@NullMarked
package dev.pdfprinter.render.wording;

import org.jspecify.annotations.NullMarked;
