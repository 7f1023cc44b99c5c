package dev.pdfprinter.render.xpath;

import static dev.pdfprinter.render.xpath.XdmValues.NONE;
import static dev.pdfprinter.render.xpath.XdmValues.item;
import static dev.pdfprinter.render.xpath.XdmValues.size;

import java.util.function.Predicate;
import net.sf.saxon.expr.AdjacentTextNodeMerger;
import net.sf.saxon.expr.AtomicSequenceConverter;
import net.sf.saxon.expr.Atomizer;
import net.sf.saxon.expr.BinaryExpression;
import net.sf.saxon.expr.CardinalityChecker;
import net.sf.saxon.expr.ComparisonExpression;
import net.sf.saxon.expr.Expression;
import net.sf.saxon.expr.GeneralComparison;
import net.sf.saxon.expr.ItemChecker;
import net.sf.saxon.expr.UnaryExpression;
import net.sf.saxon.expr.ValueComparison;
import net.sf.saxon.expr.parser.Token;
import net.sf.saxon.om.GroundedValue;
import net.sf.saxon.om.Item;
import net.sf.saxon.om.NodeInfo;
import net.sf.saxon.type.BuiltInAtomicType;
import net.sf.saxon.type.ItemType;
import net.sf.saxon.type.Type;
import net.sf.saxon.type.TypeHierarchy;
import net.sf.saxon.type.UType;
import net.sf.saxon.value.AtomicValue;
import net.sf.saxon.value.BooleanValue;
import net.sf.saxon.value.Cardinality;
import net.sf.saxon.value.StringValue;
import org.jspecify.annotations.Nullable;

/** The checks and conversions of types that Saxon adds, and comparisons of text. */
record TypeEvaluators(DirectCompiler compiler) {
  private static final UType TEXT = UType.STRING.union(UType.UNTYPED_ATOMIC);

  @Nullable Evaluator known(Expression expression, boolean firstOnly) {
    if (expression instanceof CardinalityChecker check) {
      int least = Cardinality.allowsZero(check.getRequiredCardinality()) ? 0 : 1;
      int most = Cardinality.allowsMany(check.getRequiredCardinality()) ? Integer.MAX_VALUE : 1;
      Evaluator base = compiler.whole(check.getBaseExpression());
      Evaluator failure = DirectCompiler.bySaxon(check);
      return context -> {
        GroundedValue value = base.value(context);
        return size(value) >= least && size(value) <= most ? value : failure.value(context);
      };
    } else if (expression instanceof ItemChecker check) {
      ItemType type = check.getRequiredType();
      TypeHierarchy hierarchy = check.getConfiguration().getTypeHierarchy();
      return unchangedIfAll(check, item -> type.matches(item, hierarchy), firstOnly);
    } else if (expression instanceof AdjacentTextNodeMerger merger) {
      return unchangedIfAll(
          merger,
          item -> !(item instanceof NodeInfo node && node.getNodeKind() == Type.TEXT),
          false);
    } else if (expression instanceof Atomizer atomizer) {
      return atomized(atomizer, firstOnly);
    } else if (expression instanceof AtomicSequenceConverter converter) {
      return converted(converter, firstOnly);
    } else if (expression instanceof GeneralComparison || expression instanceof ValueComparison) {
      return textComparison((BinaryExpression) expression);
    }
    return null;
  }

  private Evaluator unchangedIfAll(UnaryExpression check, Predicate<Item> test, boolean firstOnly) {
    Evaluator base = compiler.compile(check.getBaseExpression(), firstOnly);
    Evaluator otherwise = DirectCompiler.bySaxon(check);
    return context -> {
      GroundedValue value = base.value(context);
      for (int i = 0, size = size(value); i < size; i++) {
        if (!test.test(item(value, i))) {
          return otherwise.value(context);
        }
      }
      return value;
    };
  }

  private Evaluator atomized(Atomizer atomizer, boolean firstOnly) {
    Evaluator base = compiler.compile(atomizer.getBaseExpression(), firstOnly);
    Evaluator arrays = DirectCompiler.bySaxon(atomizer);
    return context -> {
      GroundedValue value = base.value(context);
      var all = new XdmValues.Builder();
      for (int i = 0, size = size(value); i < size; i++) {
        Item item = item(value, i);
        if (item instanceof AtomicValue) {
          all.add(item);
        } else if (item instanceof NodeInfo node) {
          all.add(XdmValues.of(node.atomize()));
        } else {
          return arrays.value(context);
        }
      }
      return all.value();
    };
  }

  private Evaluator converted(AtomicSequenceConverter converter, boolean firstOnly) {
    Evaluator base = compiler.compile(converter.getBaseExpression(), firstOnly);
    boolean toString = converter.getRequiredItemType() == BuiltInAtomicType.STRING;
    return context -> {
      GroundedValue value = base.value(context);
      if (value == NONE) {
        return NONE;
      }
      return toString && value instanceof StringValue text && text.isUntypedAtomic()
          ? new StringValue(text.getUnicodeStringValue())
          : XdmValues.all(converter.getConvertingIterator(context, value.iterate()));
    };
  }

  private @Nullable Evaluator textComparison(BinaryExpression comparison) {
    int operator = ((ComparisonExpression) comparison).getSingletonOperator();
    if ((operator != Token.FEQ && operator != Token.FNE)
        || !TEXT.subsumes(comparison.getLhsExpression().getItemType().getUType())
        || !TEXT.subsumes(comparison.getRhsExpression().getItemType().getUType())) {
      return null;
    }
    Evaluator left = compiler.whole(comparison.getLhsExpression());
    Evaluator right = compiler.whole(comparison.getRhsExpression());
    BooleanValue ofNothing =
        comparison instanceof ValueComparison single
            ? single.getResultWhenEmpty()
            : BooleanValue.FALSE;
    return context -> {
      GroundedValue these = left.value(context);
      GroundedValue those = these == NONE ? NONE : right.value(context);
      if (those == NONE) {
        return ofNothing == null ? NONE : ofNothing;
      }
      for (int i = 0; i < size(these); i++) {
        String text = item(these, i).getStringValue();
        for (int j = 0; j < size(those); j++) {
          if (text.equals(item(those, j).getStringValue()) == (operator == Token.FEQ)) {
            return BooleanValue.TRUE;
          }
        }
      }
      return BooleanValue.FALSE;
    };
  }
}
