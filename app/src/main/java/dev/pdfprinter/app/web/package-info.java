/**
 * The web server of {@code serve}: it joins the console, the API and monitoring behind one guard.
 */
@NullMarked
package dev.pdfprinter.app.web;

import org.jspecify.annotations.NullMarked;
