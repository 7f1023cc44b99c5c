/**
 * What is done to a stylesheet after Saxon has compiled it. Every stylesheet gets checks of its
 * deadline. In the built-in ones, the commonest expressions are also evaluated on whole values,
 * which spares Saxon's chains of iterators. This is the one package that knows Saxon's tree of
 * expressions.
 */
@NullMarked
package dev.pdfprinter.render.xpath;

import org.jspecify.annotations.NullMarked;
