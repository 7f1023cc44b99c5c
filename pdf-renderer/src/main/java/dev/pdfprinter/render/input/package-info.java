/**
 * Turns a job's bytes and text into checked XML events, and explains what is wrong with them. Reads
 * no file and no address.
 */
@NullMarked
package dev.pdfprinter.render.input;

import org.jspecify.annotations.NullMarked;
