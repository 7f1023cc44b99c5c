/** The HTTP API, as openapi.yaml describes it. It calls the operations, and has no SQL. */
@NullMarked
package dev.pdfprinter.app.web.api;

import org.jspecify.annotations.NullMarked;
