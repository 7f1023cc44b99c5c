package dev.pdfprinter.render.xpath;

import dev.pdfprinter.render.RenderDeadline;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import net.sf.saxon.expr.Assignation;
import net.sf.saxon.expr.AxisExpression;
import net.sf.saxon.expr.Expression;
import net.sf.saxon.expr.FilterExpression;
import net.sf.saxon.expr.Operand;
import net.sf.saxon.expr.SlashExpression;
import net.sf.saxon.expr.instruct.ForEach;
import net.sf.saxon.expr.instruct.ForEachGroup;
import net.sf.saxon.expr.instruct.IterateInstr;
import net.sf.saxon.expr.instruct.UserFunction;
import net.sf.saxon.expr.parser.CodeInjector;
import net.sf.saxon.expr.parser.OptimizerOptions;
import net.sf.saxon.functions.hof.UserFunctionReference;
import net.sf.saxon.om.NamespaceUri;
import net.sf.saxon.s9api.Xslt30Transformer;
import net.sf.saxon.s9api.XsltCompiler;
import net.sf.saxon.trace.TraceableComponent;
import net.sf.saxon.trans.CompilerInfo;

/**
 * Collects a stylesheet's templates, functions and variables while Saxon compiles it, and changes
 * them afterwards. Any earlier, the changes would stand in the way of Saxon's optimiser.
 */
public final class CompiledParts {
  private final List<TraceableComponent> parts = new ArrayList<>();
  private final Set<Object> checked = Collections.newSetFromMap(new IdentityHashMap<>());

  public CompiledParts(XsltCompiler compiler) {
    CompilerInfo settings = compiler.getUnderlyingCompilerInfo();
    // So endless recursion fails at once, and not at the deadline.
    settings.setOptimizerOptions(
        settings.getOptimizerOptions().except(new OptimizerOptions(OptimizerOptions.TAIL_CALLS)));
    settings.setCodeInjector(
        new CodeInjector() {
          @Override
          public void process(TraceableComponent part) {
            parts.add(part);
          }
        });
  }

  /** Every run of a finished stylesheet needs this. */
  public static void prepare(Xslt30Transformer run, RenderDeadline deadline) {
    run.setTraceListener(new RunState(deadline));
  }

  /**
   * Call this once Saxon has finished.
   *
   * @param isOwn whether the module at an address is one of ours. Only those are evaluated
   *     directly, since others may rely on Saxon never reading to the end of a sequence.
   */
  public void finish(Predicate<String> isOwn) {
    Predicate<TraceableComponent> own =
        part -> isOwn.test(String.valueOf(part.getLocation().getSystemId()));
    parts.removeIf(part -> part.getBody() == null);
    var direct = new DirectCompiler(own::test);
    parts.stream().filter(own).forEach(part -> part.setBody(direct.rewrite(part.getBody())));
    for (TraceableComponent part : parts) {
      // Ours recurse only through loops, which have checks of their own.
      addChecks(part, !own.test(part));
    }
  }

  private void addChecks(TraceableComponent part, boolean onEntry) {
    if (checked.add(part)) {
      checkLoopsIn(part.getBody());
      if (onEntry) {
        part.setBody(new DeadlineCheck(part.getBody()));
      }
    }
  }

  private void checkLoopsIn(Expression expression) {
    if (!checked.add(expression)) {
      return; // A template rule's body is shared by all its modes.
    }
    if (expression instanceof UserFunctionReference reference) {
      UserFunction function = reference.getNominalTarget();
      if (function != null && function.getFunctionName().hasURI(NamespaceUri.ANONYMOUS)) {
        addChecks(function, true);
      }
    }
    for (Operand operand : expression.operands()) {
      Expression part = operand.getChildExpression();
      checkLoopsIn(part);
      if (isLoop(expression)
          && operand.isEvaluatedRepeatedly()
          && !operand.getOperandRole().isConstrainedClass()
          && !(part instanceof AxisExpression)) {
        operand.setChildExpression(new DeadlineCheck(part));
      }
    }
  }

  private static boolean isLoop(Expression expression) {
    return expression instanceof FilterExpression
        || expression instanceof SlashExpression
        || expression instanceof ForEach
        || expression instanceof ForEachGroup
        || expression instanceof IterateInstr
        || expression instanceof Assignation;
  }
}
