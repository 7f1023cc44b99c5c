/**
 * Joins the queue, the renderer and delivery. Start reading at {@link
 * dev.pdfprinter.app.pipeline.Pipeline}: it is a job's whole way.
 */
@NullMarked
package dev.pdfprinter.app.pipeline;

import org.jspecify.annotations.NullMarked;
