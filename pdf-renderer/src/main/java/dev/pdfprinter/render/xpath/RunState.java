package dev.pdfprinter.render.xpath;

import dev.pdfprinter.render.RenderDeadline;
import dev.pdfprinter.render.RenderException;
import java.util.Arrays;
import net.sf.saxon.expr.GlobalVariableReference;
import net.sf.saxon.expr.XPathContext;
import net.sf.saxon.lib.TraceListener;
import net.sf.saxon.om.GroundedValue;
import net.sf.saxon.trans.XPathException;
import org.jspecify.annotations.Nullable;

/** What belongs to one run of a stylesheet. It is a listener since every context can reach that. */
final class RunState implements TraceListener {
  private final RenderDeadline deadline;
  private @Nullable GroundedValue[] globals = new GroundedValue[128];

  RunState(RenderDeadline deadline) {
    this.deadline = deadline;
  }

  static RunState of(XPathContext context) {
    return (RunState) context.getController().getTraceListener();
  }

  void checkDeadline() throws XPathException {
    try {
      deadline.check();
    } catch (RenderException late) {
      // Saxon prints the stack trace of any exception that is not its own.
      throw new XPathException(late);
    }
  }

  /** Saxon keeps the value too, but takes a lock and several look-ups to find it. */
  GroundedValue global(int number, GlobalVariableReference variable, XPathContext context)
      throws XPathException {
    if (number >= globals.length) {
      globals = Arrays.copyOf(globals, 2 * number);
    }
    GroundedValue value = globals[number];
    if (value == null) {
      value = XdmValues.of(variable.evaluateVariable(context));
      globals[number] = value;
    }
    return value;
  }
}
