package dev.pdfprinter.render.xpath;

import net.sf.saxon.expr.Expression;
import net.sf.saxon.expr.Operand;
import net.sf.saxon.expr.OperandRole;
import net.sf.saxon.expr.XPathContext;
import net.sf.saxon.expr.parser.ExpressionTool;
import net.sf.saxon.expr.parser.RebindingMap;
import net.sf.saxon.om.SequenceIterator;
import net.sf.saxon.trace.ExpressionPresenter;
import net.sf.saxon.trans.XPathException;
import net.sf.saxon.type.ItemType;

/** Takes an expression's place in Saxon's tree, and answers for it in all but its evaluation. */
abstract class StandIn extends Expression {
  private final Operand operand;

  StandIn(Expression original) {
    ExpressionTool.copyLocationInfo(original, this);
    operand = new Operand(this, original, OperandRole.SAME_FOCUS_ACTION);
  }

  final Expression original() {
    return operand.getChildExpression();
  }

  @Override
  public final Iterable<Operand> operands() {
    return operand;
  }

  @Override
  public final int getImplementationMethod() {
    return ITERATE_METHOD;
  }

  @Override
  public SequenceIterator iterate(XPathContext context) throws XPathException {
    return makeElaborator().elaborateForPull().iterate(context);
  }

  @Override
  public final ItemType getItemType() {
    return original().getItemType();
  }

  @Override
  protected final int computeCardinality() {
    return original().getCardinality();
  }

  @Override
  protected final int computeSpecialProperties() {
    return original().getSpecialProperties();
  }

  @Override
  public final void export(ExpressionPresenter out) throws XPathException {
    original().export(out);
  }

  @Override
  public final Expression copy(RebindingMap rebindings) {
    throw new UnsupportedOperationException("Saxon copies only while it compiles");
  }

  @Override
  public final String toShortString() {
    return original().toShortString();
  }

  @Override
  public final String toString() {
    return original().toString();
  }
}
