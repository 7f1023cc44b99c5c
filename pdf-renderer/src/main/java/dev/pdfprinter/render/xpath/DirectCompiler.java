package dev.pdfprinter.render.xpath;

import static dev.pdfprinter.render.xpath.XdmValues.NONE;
import static dev.pdfprinter.render.xpath.XdmValues.isTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Predicate;
import net.sf.saxon.expr.AndExpression;
import net.sf.saxon.expr.BooleanExpression;
import net.sf.saxon.expr.ContextItemExpression;
import net.sf.saxon.expr.Expression;
import net.sf.saxon.expr.FirstItemExpression;
import net.sf.saxon.expr.GlobalVariableReference;
import net.sf.saxon.expr.LetExpression;
import net.sf.saxon.expr.Literal;
import net.sf.saxon.expr.LocalVariableReference;
import net.sf.saxon.expr.Operand;
import net.sf.saxon.expr.UserFunctionCall;
import net.sf.saxon.expr.XPathContext;
import net.sf.saxon.expr.elab.SequenceEvaluator;
import net.sf.saxon.expr.instruct.Block;
import net.sf.saxon.expr.instruct.Choose;
import net.sf.saxon.expr.instruct.ForEach;
import net.sf.saxon.expr.instruct.Instruction;
import net.sf.saxon.expr.instruct.UserFunction;
import net.sf.saxon.functions.hof.PartialApply;
import net.sf.saxon.functions.hof.UserFunctionReference;
import net.sf.saxon.om.GroundedValue;
import net.sf.saxon.om.Item;
import net.sf.saxon.om.Sequence;
import net.sf.saxon.om.StructuredQName;
import net.sf.saxon.pattern.NodeTest;
import net.sf.saxon.pattern.Pattern;
import net.sf.saxon.trans.XPathException;
import net.sf.saxon.value.BooleanValue;
import org.jspecify.annotations.Nullable;

/**
 * Makes evaluators from the expressions that Saxon has checked and optimised. What it does not
 * know, and whatever writes nodes, stays with Saxon. So does the wording of a failure.
 */
final class DirectCompiler {
  private final Predicate<UserFunction> isOwn;
  private final IdentityHashMap<Object, Boolean> onlyComputes = new IdentityHashMap<>();
  private final Map<StructuredQName, Integer> globals = new HashMap<>();
  private final PathEvaluators paths = new PathEvaluators(this);
  private final CallEvaluators calls = new CallEvaluators(this);
  private final TypeEvaluators types = new TypeEvaluators(this);

  DirectCompiler(Predicate<UserFunction> isOwn) {
    this.isOwn = isOwn;
  }

  /** What is to take the expression's place in Saxon's tree. */
  Expression rewrite(Expression expression) {
    if (expression instanceof StandIn || !expression.operands().iterator().hasNext()) {
      return expression;
    }
    Evaluator direct = onlyComputes(expression) ? known(expression, false) : null;
    if (direct != null) {
      return new DirectExpression(expression, direct);
    }
    rewriteOperands(expression);
    return expression;
  }

  Evaluator whole(Expression expression) {
    return compile(expression, false);
  }

  /** With {@code firstOnly}, the value may end anywhere after its first item. */
  Evaluator compile(Expression expression, boolean firstOnly) {
    Evaluator direct = known(expression, firstOnly);
    if (direct != null) {
      return direct;
    }
    rewriteOperands(expression);
    return bySaxon(expression);
  }

  /** Saxon's own evaluation, for a case that the direct one leaves out. */
  static Evaluator bySaxon(Expression expression) {
    return new Evaluator() {
      // Made at the first use, when the checks of the deadline are in the tree.
      private volatile @Nullable SequenceEvaluator saxon;

      @Override
      public GroundedValue value(XPathContext context) throws XPathException {
        SequenceEvaluator made = saxon;
        if (made == null) {
          made = expression.makeElaborator().eagerly();
          saxon = made;
        }
        return XdmValues.of(made.evaluate(context));
      }
    };
  }

  Evaluator[] operands(Expression expression, boolean firstOnly) {
    var evaluators = new ArrayList<Evaluator>();
    expression
        .operands()
        .forEach(it -> evaluators.add(compile(it.getChildExpression(), firstOnly)));
    return evaluators.toArray(Evaluator[]::new);
  }

  private void rewriteOperands(Expression expression) {
    for (Operand operand : expression.operands()) {
      Expression part = operand.getChildExpression();
      if (operand.getOperandRole().isConstrainedClass()) {
        if (!(part instanceof Pattern)) {
          rewriteOperands(part);
        }
      } else {
        operand.setChildExpression(rewrite(part));
      }
    }
  }

  /** Saxon streams what is written. And a function item could outlive a {@link Deferred}. */
  private boolean onlyComputes(Expression expression) {
    Boolean known = onlyComputes.putIfAbsent(expression, true); // Recursion alone writes nothing.
    if (known != null) {
      return known;
    }
    boolean computes =
        expression instanceof UserFunctionCall call
            ? isOwn.test(call.getFunction()) && onlyComputes(call.getFunction().getBody())
            : !(expression instanceof UserFunctionReference || expression instanceof PartialApply)
                && (!(expression instanceof Instruction)
                    || expression instanceof Block
                    || expression instanceof Choose
                    || expression instanceof ForEach);
    for (Operand operand : expression.operands()) {
      computes = computes && onlyComputes(operand.getChildExpression());
    }
    onlyComputes.put(expression, computes);
    return computes;
  }

  private @Nullable Evaluator known(Expression expression, boolean firstOnly) {
    if (expression instanceof DirectExpression direct) {
      return direct.evaluator();
    } else if (expression instanceof Literal literal) {
      GroundedValue value = XdmValues.all(literal.getGroundedValue().iterate());
      return context -> value;
    } else if (expression instanceof LocalVariableReference variable) {
      int slot = variable.getSlotNumber();
      return context -> {
        Sequence value = context.evaluateLocalVariable(slot);
        return value instanceof Deferred deferred ? deferred.materialize() : XdmValues.of(value);
      };
    } else if (expression instanceof GlobalVariableReference variable) {
      int number = globals.computeIfAbsent(variable.getVariableName(), name -> globals.size());
      return context -> RunState.of(context).global(number, variable, context);
    } else if (expression instanceof ContextItemExpression) {
      return contextItem(expression);
    } else if (expression instanceof FirstItemExpression first) {
      Evaluator base = compile(first.getBaseExpression(), true);
      return context -> XdmValues.first(base.value(context));
    } else if (expression instanceof Block) {
      return sequence(operands(expression, firstOnly), firstOnly);
    } else if (expression instanceof Choose choose) {
      return choice(choose, firstOnly);
    } else if (expression instanceof BooleanExpression logic) {
      return logic(logic);
    } else if (expression instanceof LetExpression let) {
      return let(let, firstOnly);
    }
    Evaluator found = paths.known(expression, firstOnly);
    found = found != null ? found : types.known(expression, firstOnly);
    return found != null ? found : calls.known(expression);
  }

  /** Without one, the expression that asks for it fails. */
  static Evaluator contextItem(Expression asking) {
    Evaluator failure = bySaxon(asking);
    return context -> {
      Item item = context.getContextItem();
      return item != null ? item : failure.value(context);
    };
  }

  private static Evaluator sequence(Evaluator[] parts, boolean firstOnly) {
    return context -> {
      var all = new XdmValues.Builder();
      for (int i = 0; i < parts.length && (!firstOnly || all.isEmpty()); i++) {
        all.add(parts[i].value(context));
      }
      return all.value();
    };
  }

  private Evaluator choice(Choose choose, boolean firstOnly) {
    Evaluator rest = context -> NONE;
    for (int i = choose.size() - 1; i >= 0; i--) {
      Evaluator then = compile(choose.getAction(i), firstOnly);
      if (Literal.isConstantBoolean(choose.getCondition(i), true)) {
        rest = then;
      } else {
        Evaluator test = condition(choose.getCondition(i));
        Evaluator otherwise = rest;
        rest = context -> (isTrue(test.value(context)) ? then : otherwise).value(context);
      }
    }
    return rest;
  }

  private Evaluator logic(BooleanExpression logic) {
    Evaluator left = condition(logic.getLhsExpression());
    Evaluator right = condition(logic.getRhsExpression());
    return logic instanceof AndExpression
        ? context -> BooleanValue.get(isTrue(left.value(context)) && isTrue(right.value(context)))
        : context -> BooleanValue.get(isTrue(left.value(context)) || isTrue(right.value(context)));
  }

  /** For a value of which only the truth counts. Of nodes, the first decides that. */
  Evaluator condition(Expression expression) {
    return compile(expression, expression.getItemType() instanceof NodeTest);
  }

  private Evaluator let(LetExpression let, boolean firstOnly) {
    int slot = let.getLocalSlotNumber();
    Evaluator value = whole(let.getSequence());
    Evaluator body = compile(let.getAction(), firstOnly);
    return context -> {
      context.setLocalVariable(slot, new Deferred(value, context));
      return body.value(context);
    };
  }
}
