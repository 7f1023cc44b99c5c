/**
 * Real servers for tests and benchmarks, each on a free loopback port with its data in a temporary
 * folder, and a proxy that breaks the connections to them. Knows nothing of the product.
 */
@NullMarked
package dev.pdfprinter.testservers;

import org.jspecify.annotations.NullMarked;
