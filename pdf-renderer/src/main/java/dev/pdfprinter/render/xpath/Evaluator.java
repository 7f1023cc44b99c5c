package dev.pdfprinter.render.xpath;

import net.sf.saxon.expr.XPathContext;
import net.sf.saxon.om.GroundedValue;
import net.sf.saxon.trans.XPathException;

/** Evaluates one expression. Thread-safe. */
interface Evaluator {
  /** The whole value, in the form that {@link XdmValues} describes. */
  GroundedValue value(XPathContext context) throws XPathException;
}
