package dev.pdfprinter.render.xpath;

import static dev.pdfprinter.render.xpath.XdmValues.NONE;
import static dev.pdfprinter.render.xpath.XdmValues.item;
import static dev.pdfprinter.render.xpath.XdmValues.size;

import net.sf.saxon.expr.AxisExpression;
import net.sf.saxon.expr.Expression;
import net.sf.saxon.expr.FilterExpression;
import net.sf.saxon.expr.LookupExpression;
import net.sf.saxon.expr.SlashExpression;
import net.sf.saxon.expr.StringLiteral;
import net.sf.saxon.expr.XPathContext;
import net.sf.saxon.expr.instruct.ForEach;
import net.sf.saxon.expr.sort.DocumentOrderIterator;
import net.sf.saxon.expr.sort.DocumentSorter;
import net.sf.saxon.ma.map.MapItem;
import net.sf.saxon.om.GroundedValue;
import net.sf.saxon.om.NodeInfo;
import net.sf.saxon.tree.iter.ManualIterator;
import net.sf.saxon.value.StringValue;
import org.jspecify.annotations.Nullable;

/** Steps, filters, loops and look-ups. Most find nothing, which here costs next to nothing. */
record PathEvaluators(DirectCompiler compiler) {
  private static final int ITEMS_BETWEEN_CHECKS = 16;

  @Nullable Evaluator known(Expression expression, boolean firstOnly) {
    if (expression instanceof AxisExpression axis) {
      return step(DirectCompiler.contextItem(axis), axis, axis, firstOnly);
    } else if (expression instanceof SlashExpression path) {
      Evaluator start = compiler.whole(path.getStart());
      return path.getStep() instanceof AxisExpression axis
          ? step(start, axis, path, firstOnly)
          : loop(start, compiler.compile(path.getStep(), firstOnly), firstOnly);
    } else if (expression instanceof ForEach each && each.getSeparatorExpression() == null) {
      Evaluator action = compiler.compile(each.getAction(), firstOnly);
      return loop(compiler.whole(each.getSelect()), action, firstOnly);
    } else if (expression instanceof FilterExpression filter && filter.isSimpleBooleanFilter()) {
      Evaluator test = compiler.condition(filter.getFilter());
      Evaluator kept =
          context -> XdmValues.isTrue(test.value(context)) ? context.getContextItem() : NONE;
      return loop(compiler.whole(filter.getBase()), kept, firstOnly);
    } else if (expression instanceof DocumentSorter sorter) {
      Evaluator base = compiler.whole(sorter.getBaseExpression());
      return context -> {
        GroundedValue nodes = base.value(context);
        return size(nodes) < 2
            ? nodes
            : XdmValues.all(new DocumentOrderIterator(nodes.iterate(), sorter.getComparer()));
      };
    } else if (expression instanceof LookupExpression lookup
        && lookup.getRhsExpression() instanceof StringLiteral key) {
      return lookUp(lookup, key.getGroundedValue());
    }
    return null;
  }

  private static Evaluator step(
      Evaluator start, AxisExpression axis, Expression whole, boolean firstOnly) {
    Evaluator notNodes = DirectCompiler.bySaxon(whole);
    return context -> {
      GroundedValue origins = start.value(context);
      var all = new XdmValues.Builder();
      for (int i = 0, size = size(origins); i < size && (!firstOnly || all.isEmpty()); i++) {
        if (!(item(origins, i) instanceof NodeInfo node)) {
          return notNodes.value(context);
        }
        all.add(
            firstOnly
                ? XdmValues.of(axis.iterate(node).next())
                : XdmValues.all(axis.iterate(node)));
      }
      return all.value();
    };
  }

  private static Evaluator loop(Evaluator select, Evaluator action, boolean firstOnly) {
    return context -> {
      GroundedValue items = select.value(context);
      int size = size(items);
      if (size == 0) {
        return NONE;
      }
      var focus = new ManualIterator(item(items, 0));
      XPathContext inner = context.newMinorContext();
      inner.setCurrentIterator(focus);
      if (size == 1) {
        return action.value(inner);
      }
      focus.setLengthFinder(() -> size);
      var all = new XdmValues.Builder();
      for (int i = 0; i < size && (!firstOnly || all.isEmpty()); i++) {
        if (i % ITEMS_BETWEEN_CHECKS == 1) {
          RunState.of(context).checkDeadline();
        }
        focus.setContextItem(item(items, i));
        focus.setPosition(i + 1);
        all.add(action.value(inner));
      }
      return all.value();
    };
  }

  private Evaluator lookUp(LookupExpression lookup, StringValue key) {
    Evaluator base = compiler.whole(lookup.getLhsExpression());
    Evaluator notMaps = DirectCompiler.bySaxon(lookup);
    return context -> {
      GroundedValue maps = base.value(context);
      var all = new XdmValues.Builder();
      for (int i = 0, size = size(maps); i < size; i++) {
        if (!(item(maps, i) instanceof MapItem map)) {
          return notMaps.value(context);
        }
        all.add(XdmValues.of(map.get(key)));
      }
      return all.value();
    };
  }
}
