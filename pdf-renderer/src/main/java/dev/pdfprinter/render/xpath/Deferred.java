package dev.pdfprinter.render.xpath;

import net.sf.saxon.expr.XPathContext;
import net.sf.saxon.om.GroundedValue;
import net.sf.saxon.om.Item;
import net.sf.saxon.om.Sequence;
import net.sf.saxon.om.SequenceIterator;
import net.sf.saxon.trans.UncheckedXPathException;
import net.sf.saxon.trans.XPathException;
import org.jspecify.annotations.Nullable;

/**
 * A variable or an argument, evaluated when it is first read, so that one which is not needed can
 * neither fail nor take time. It needs no copy of its context: an evaluator returns whole values,
 * so the variable is dead before that context moves on.
 */
final class Deferred implements Sequence {
  private final Evaluator evaluator;
  private final XPathContext context;
  private @Nullable GroundedValue value;

  Deferred(Evaluator evaluator, XPathContext context) {
    this.evaluator = evaluator;
    this.context = context;
  }

  @Override
  public GroundedValue materialize() throws XPathException {
    if (value == null) {
      value = evaluator.value(context);
    }
    return value;
  }

  @Override
  public Item head() throws XPathException {
    return materialize().head();
  }

  @Override
  public SequenceIterator iterate() {
    try {
      return materialize().iterate();
    } catch (XPathException e) {
      throw new UncheckedXPathException(e);
    }
  }
}
