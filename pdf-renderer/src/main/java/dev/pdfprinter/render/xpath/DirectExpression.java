package dev.pdfprinter.render.xpath;

import net.sf.saxon.expr.Expression;
import net.sf.saxon.expr.XPathContext;
import net.sf.saxon.expr.elab.BooleanEvaluator;
import net.sf.saxon.expr.elab.Elaborator;
import net.sf.saxon.expr.elab.ItemEvaluator;
import net.sf.saxon.expr.elab.PullElaborator;
import net.sf.saxon.expr.elab.PullEvaluator;
import net.sf.saxon.expr.elab.SequenceEvaluator;
import net.sf.saxon.om.GroundedValue;
import net.sf.saxon.om.SequenceIterator;
import net.sf.saxon.trans.UncheckedXPathException;
import net.sf.saxon.trans.XPathException;

/** The way from Saxon into an {@link Evaluator}. */
final class DirectExpression extends StandIn {
  private final Evaluator evaluator;

  DirectExpression(Expression original, Evaluator evaluator) {
    super(original);
    this.evaluator = evaluator;
  }

  Evaluator evaluator() {
    return evaluator;
  }

  private GroundedValue value(XPathContext context) throws XPathException {
    try {
      return evaluator.value(context);
    } catch (UncheckedXPathException wrapped) {
      throw wrapped.getXPathException();
    }
  }

  @Override
  public SequenceIterator iterate(XPathContext context) throws XPathException {
    return value(context).iterate();
  }

  @Override
  public Elaborator getElaborator() {
    return new PullElaborator() {
      @Override
      public SequenceEvaluator eagerly() {
        return DirectExpression.this::value;
      }

      @Override
      public PullEvaluator elaborateForPull() {
        return DirectExpression.this::iterate;
      }

      @Override
      public ItemEvaluator elaborateForItem() {
        return context -> value(context).head();
      }

      @Override
      public BooleanEvaluator elaborateForBoolean() {
        return context -> XdmValues.isTrue(value(context));
      }
    };
  }
}
