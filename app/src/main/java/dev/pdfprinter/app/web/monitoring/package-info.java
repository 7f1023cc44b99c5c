/** Metrics, health checks, and the cached readings that keep watchers from loading the database. */
@NullMarked
package dev.pdfprinter.app.web.monitoring;

import org.jspecify.annotations.NullMarked;
