package dev.pdfprinter.render.layout.flow;

import dev.pdfprinter.render.model.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Frames side by side, stretched to one height: a table's row, columns, or a list's item. */
public record Abreast(List<Frame> frames, boolean keepTogether, boolean keepsWithNext, Place place)
    implements Flow {
  @Override
  public float height(float limit) {
    float height = 0;
    for (Frame frame : frames) {
      height = Math.max(height, frame.height(limit));
    }
    return height;
  }

  @Override
  public @Nullable Fit fit(Room room) {
    var fits = new Fit[frames.size()];
    boolean whole = true;
    for (int i = 0; i < fits.length; i++) {
      Fit fit = frames.get(i).fit(room);
      if (fit == null && !room.forced()) {
        return null;
      }
      whole &= fit != null && fit.rest() == null;
      fits[i] = fit;
    }
    if (whole) {
      return result(fits, null);
    }
    return keepTogether && room.postpones(this) ? null : split(fits, room);
  }

  /** Frames that have ended, or could not start, go on as empty ones beside the others. */
  private @Nullable Fit split(@Nullable Fit[] fits, Room room) {
    var parts = new Fit[fits.length];
    var rests = new ArrayList<Frame>(fits.length);
    boolean advances = false;
    for (int i = 0; i < fits.length; i++) {
      Frame frame = frames.get(i);
      Fit fit = fits[i];
      Fit part = fit != null ? fit : frame.around(Stack.EMPTY).fit(room);
      if (part == null) {
        return null;
      }
      parts[i] = part;
      rests.add(
          fit == null
              ? frame
              : fit.rest() instanceof Frame rest ? rest : frame.around(Stack.EMPTY));
      advances |= fit != null && !frame.isEmpty();
    }
    return advances ? result(parts, new Abreast(rests, false, keepsWithNext, place)) : null;
  }

  private static Fit result(Fit[] parts, @Nullable Flow rest) {
    float tallest = 0;
    for (Fit part : parts) {
      tallest = Math.max(tallest, part.height());
    }
    return new Fit(
        tallest,
        (canvas, x, y, height) -> {
          for (Fit part : parts) {
            part.painter().paint(canvas, x, y, height);
          }
        },
        rest);
  }
}
