package dev.pdfprinter.render.xpath;

import net.sf.saxon.expr.Expression;
import net.sf.saxon.expr.elab.BooleanEvaluator;
import net.sf.saxon.expr.elab.Elaborator;
import net.sf.saxon.expr.elab.ItemEvaluator;
import net.sf.saxon.expr.elab.PullElaborator;
import net.sf.saxon.expr.elab.PullEvaluator;
import net.sf.saxon.expr.elab.PushEvaluator;

/** Looks at the deadline before its expression is evaluated, for Saxon ignores interrupts. */
final class DeadlineCheck extends StandIn {
  DeadlineCheck(Expression original) {
    super(original);
  }

  @Override
  public Elaborator getElaborator() {
    return new PullElaborator() {
      @Override
      public PullEvaluator elaborateForPull() {
        PullEvaluator body = original().makeElaborator().elaborateForPull();
        return context -> {
          RunState.of(context).checkDeadline();
          return body.iterate(context);
        };
      }

      @Override
      public PushEvaluator elaborateForPush() {
        PushEvaluator body = original().makeElaborator().elaborateForPush();
        return (out, context) -> {
          RunState.of(context).checkDeadline();
          // Passed on as a tail call, endless recursion would run to the deadline.
          dispatchTailCall(body.processLeavingTail(out, context));
          return null;
        };
      }

      @Override
      public ItemEvaluator elaborateForItem() {
        ItemEvaluator body = original().makeElaborator().elaborateForItem();
        return context -> {
          RunState.of(context).checkDeadline();
          return body.eval(context);
        };
      }

      @Override
      public BooleanEvaluator elaborateForBoolean() {
        BooleanEvaluator body = original().makeElaborator().elaborateForBoolean();
        return context -> {
          RunState.of(context).checkDeadline();
          return body.eval(context);
        };
      }
    };
  }
}
