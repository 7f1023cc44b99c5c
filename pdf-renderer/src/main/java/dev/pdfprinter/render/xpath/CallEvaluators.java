package dev.pdfprinter.render.xpath;

import static dev.pdfprinter.render.xpath.XdmValues.NONE;
import static dev.pdfprinter.render.xpath.XdmValues.isTrue;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import net.sf.saxon.expr.Callable;
import net.sf.saxon.expr.Expression;
import net.sf.saxon.expr.Literal;
import net.sf.saxon.expr.Operand;
import net.sf.saxon.expr.StaticProperty;
import net.sf.saxon.expr.StringLiteral;
import net.sf.saxon.expr.SystemFunctionCall;
import net.sf.saxon.expr.UserFunctionCall;
import net.sf.saxon.expr.XPathContextMajor;
import net.sf.saxon.expr.instruct.Block;
import net.sf.saxon.expr.instruct.UserFunction;
import net.sf.saxon.functions.IntegratedFunctionCall;
import net.sf.saxon.ma.arrays.SimpleArrayItem;
import net.sf.saxon.ma.arrays.SquareArrayConstructor;
import net.sf.saxon.ma.map.DictionaryMap;
import net.sf.saxon.ma.map.MapFunctionSet;
import net.sf.saxon.ma.map.SingleEntryMap;
import net.sf.saxon.om.GroundedValue;
import net.sf.saxon.om.Item;
import net.sf.saxon.om.NamespaceUri;
import net.sf.saxon.om.Sequence;
import net.sf.saxon.trans.XPathException;
import net.sf.saxon.type.BuiltInAtomicType;
import net.sf.saxon.value.BooleanValue;
import net.sf.saxon.value.StringValue;
import org.jspecify.annotations.Nullable;

/** Calls of functions, and the constructors of maps and arrays. */
final class CallEvaluators {
  /** A function's body, which a recursive call needs before it is compiled. */
  private static final class Body {
    Evaluator evaluator = context -> NONE;
  }

  private final DirectCompiler compiler;
  private final IdentityHashMap<UserFunction, Body> bodies = new IdentityHashMap<>();

  CallEvaluators(DirectCompiler compiler) {
    this.compiler = compiler;
  }

  @Nullable Evaluator known(Expression expression) {
    if (expression instanceof UserFunctionCall call) {
      return ofStylesheet(call);
    } else if (expression instanceof IntegratedFunctionCall call) {
      return inJava(call, call, compiler.operands(call, false));
    } else if (expression instanceof SystemFunctionCall call) {
      return standard(call);
    } else if (expression instanceof SquareArrayConstructor) {
      Evaluator[] members = compiler.operands(expression, false);
      return context -> {
        var values = new ArrayList<GroundedValue>(members.length);
        for (Evaluator member : members) {
          values.add(member.value(context));
        }
        return new SimpleArrayItem(values);
      };
    }
    return null;
  }

  private Evaluator ofStylesheet(UserFunctionCall call) {
    UserFunction function = call.getFunction();
    Body body = bodyOf(function);
    Evaluator[] arguments = compiler.operands(call, false);
    var isAtHand = new boolean[arguments.length];
    for (int i = 0; i < arguments.length; i++) {
      isAtHand[i] = call.getArg(i) instanceof Literal;
    }
    int slots = function.getStackFrameMap().getNumberOfVariables();
    return context -> {
      var frame = new Sequence[slots];
      for (int i = 0; i < arguments.length; i++) {
        frame[i] = isAtHand[i] ? arguments[i].value(context) : new Deferred(arguments[i], context);
      }
      XPathContextMajor inner = function.makeNewContext(context, call);
      inner.setStackFrame(function.getStackFrameMap(), frame);
      try {
        return body.evaluator.value(inner);
      } catch (XPathException failure) {
        throw failure.maybeWithLocation(function.getLocation()).maybeWithContext(inner);
      }
    };
  }

  private Body bodyOf(UserFunction function) {
    Body body = bodies.get(function);
    if (body == null) {
      body = new Body();
      bodies.put(function, body);
      function.setBody(compiler.rewrite(function.getBody()));
      body.evaluator = compiler.whole(function.getBody());
    }
    return body;
  }

  private static Evaluator inJava(Expression call, Callable function, Evaluator[] arguments) {
    return context -> {
      var values = new Sequence[arguments.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = arguments[i].value(context);
      }
      try {
        return XdmValues.of(function.call(context, values));
      } catch (XPathException failure) {
        throw failure.maybeWithLocation(call.getLocation()).maybeWithContext(context);
      }
    };
  }

  private @Nullable Evaluator standard(SystemFunctionCall call) {
    if (call.getArity() == 0
        || (call.getIntrinsicDependencies() & ~StaticProperty.DEPENDS_ON_STATIC_CONTEXT) != 0) {
      return null;
    }
    String name = call.getFunctionName().getLocalPart();
    if (call.getFunctionName().hasURI(NamespaceUri.MAP_FUNCTIONS)) {
      Evaluator map = map(call);
      return map != null ? map : plain(call);
    }
    return switch (call.getFunctionName().hasURI(NamespaceUri.FN) ? name : "") {
      case "boolean", "not" -> {
        Evaluator test = compiler.condition(call.getArg(0));
        boolean wanted = name.equals("boolean");
        yield context -> BooleanValue.get(isTrue(test.value(context)) == wanted);
      }
      case "exists", "empty" -> {
        Evaluator first = compiler.compile(call.getArg(0), true);
        boolean wanted = name.equals("empty");
        yield context -> BooleanValue.get((first.value(context) == NONE) == wanted);
      }
      case "string-join" -> joined(call);
      default -> plain(call);
    };
  }

  private Evaluator plain(SystemFunctionCall call) {
    return inJava(call, call.getTargetFunction(), compiler.operands(call, false));
  }

  private Evaluator joined(SystemFunctionCall call) {
    Callable join =
        (context, values) ->
            values[0] instanceof StringValue only
                ? new StringValue(only.getUnicodeStringValue())
                : call.getTargetFunction().call(context, values);
    return inJava(call, join, compiler.operands(call, false));
  }

  /** Saxon reads a map constructor as maps of one entry each, which it merges one by one. */
  private @Nullable Evaluator map(SystemFunctionCall call) {
    var entries = new LinkedHashMap<String, Expression>();
    if (!(call.getTargetFunction() instanceof MapFunctionSet.MapMerge)
        || !addEntries(call.getArg(0), entries)) {
      return null;
    }
    String[] keys = entries.keySet().toArray(String[]::new);
    Evaluator[] values = entries.values().stream().map(compiler::whole).toArray(Evaluator[]::new);
    return context -> {
      var map = new DictionaryMap(keys.length * 2);
      for (int i = 0; i < keys.length; i++) {
        map.initialPut(keys[i], values[i].value(context));
      }
      return map;
    };
  }

  /** Returns false if a key is computed, is no string, or stands twice. */
  private static boolean addEntries(Expression maps, Map<String, Expression> entries) {
    boolean plain = true;
    if (maps instanceof Block) {
      for (Operand operand : maps.operands()) {
        plain &= addEntries(operand.getChildExpression(), entries);
      }
    } else if (maps instanceof Literal literal) {
      for (Item map : literal.getGroundedValue().asIterable()) {
        plain &=
            map instanceof SingleEntryMap one
                && one.key.getItemType() == BuiltInAtomicType.STRING
                && entries.put(one.key.getStringValue(), Literal.makeLiteral(one.value)) == null;
      }
    } else {
      plain =
          maps instanceof SystemFunctionCall one
              && one.getTargetFunction() instanceof MapFunctionSet.MapEntry
              && one.getArg(0) instanceof StringLiteral key
              && entries.put(key.stringify(), one.getArg(1)) == null;
    }
    return plain;
  }
}
