/**
 * What the local store and the outbox have in common: both write a draft, then give it its name.
 * Knows neither.
 */
@NullMarked
package dev.pdfprinter.delivery.disk;

import org.jspecify.annotations.NullMarked;
