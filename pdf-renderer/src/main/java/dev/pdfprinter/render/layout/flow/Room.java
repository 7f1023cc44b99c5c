package dev.pdfprinter.render.layout.flow;

import dev.pdfprinter.render.model.Place;
import dev.pdfprinter.render.style.Lengths;
import org.jspecify.annotations.Nullable;

/**
 * The height on offer.
 *
 * @param fresh what the next page would offer
 * @param forced whether waiting for the next page cannot help, so that the rules which keep things
 *     together must give way
 * @param effort the work spent on this page; null where all fits, and nothing is tried twice
 */
public record Room(float height, float fresh, boolean forced, @Nullable Effort effort) {
  static final Room UNLIMITED = new Room(Float.MAX_VALUE, Float.MAX_VALUE, false, null);

  /** Just too little for something of this height, which has to leave its end for the next page. */
  public Room shortOf(float fullHeight) {
    return new Room(fullHeight - 5 * Lengths.TOLERANCE, fresh, false, effort);
  }

  /** What is left below the first {@code taken} points of this page. */
  Room below(float taken, boolean stillForced, Place place) {
    if (effort != null) {
      effort.spend(place);
    }
    return new Room(height - taken, fresh, stillForced, effort);
  }

  boolean takes(float wanted) {
    return wanted <= height + Lengths.TOLERANCE;
  }

  /** What is left beside something that every page repeats. */
  Room inside(float repeated) {
    return repeated == 0 ? this : new Room(height - repeated, fresh - repeated, forced, effort);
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
