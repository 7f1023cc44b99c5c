/**
 * The renderer as its callers see it: a job's XML goes through validation, loading and rendering,
 * and comes out as a PDF with its mail's wording.
 */
@NullMarked
package dev.pdfprinter.render.job;

import org.jspecify.annotations.NullMarked;
