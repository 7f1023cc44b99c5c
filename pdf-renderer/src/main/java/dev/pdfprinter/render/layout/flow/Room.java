package dev.pdfprinter.render.layout.flow;

import dev.pdfprinter.render.style.Lengths;

/**
 * The height on offer.
 *
 * @param fresh what the next page would offer
 * @param forced whether waiting for the next page cannot help, so that the rules which keep things
 *     together must give way
 */
public record Room(float height, float fresh, boolean forced) {
  static final Room UNLIMITED = new Room(Float.MAX_VALUE, Float.MAX_VALUE, false);

  /** Just too little for something of this height, which has to leave its end for the next page. */
  public Room shortOf(float fullHeight) {
    return new Room(fullHeight - 5 * Lengths.TOLERANCE, fresh, false);
  }

  boolean takes(float wanted) {
    return wanted <= height + Lengths.TOLERANCE;
  }

  /** What is left beside something that every page repeats. */
  Room inside(float repeated) {
    return repeated == 0 ? this : new Room(height - repeated, fresh - repeated, forced);
  }

  /** Whether the flow, which is to stay in one piece, does better to wait for the next page. */
  boolean postpones(Flow flow) {
    if (forced || height == Float.MAX_VALUE) {
      return false;
    }
    float wanted = flow.height(Math.max(height, fresh));
    return !takes(wanted) && wanted <= fresh + Lengths.TOLERANCE;
  }
}
