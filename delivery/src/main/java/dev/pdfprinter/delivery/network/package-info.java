/**
 * What stores and mail servers have in common: their URLs, sockets, trusted certificates, and words
 * for a failed connection. Knows neither.
 */
@NullMarked
package dev.pdfprinter.delivery.network;

import org.jspecify.annotations.NullMarked;
