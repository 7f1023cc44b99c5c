/**
 * What the console and the API share: reading parameters and XML, and answering with files and
 * problems.
 */
@NullMarked
package dev.pdfprinter.app.web.exchange;

import org.jspecify.annotations.NullMarked;
