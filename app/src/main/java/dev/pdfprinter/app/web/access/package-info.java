/** Who is calling, and what they may do: tokens, roles, sessions and the guard on every route. */
@NullMarked
package dev.pdfprinter.app.web.access;

import org.jspecify.annotations.NullMarked;
