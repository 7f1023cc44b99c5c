package dev.pdfprinter.render.text;

import org.jspecify.annotations.Nullable;

/** The faces of a font family. Only the regular one is required. */
public record Family(
    LazyFace regular,
    @Nullable LazyFace bold,
    @Nullable LazyFace italic,
    @Nullable LazyFace boldItalic) {

  /** The face nearest to the wanted one. */
  Font font(boolean wantBold, boolean wantItalic) {
    if (wantBold && wantItalic && boldItalic != null) {
      return new Font(boldItalic.get(), false, false);
    }
    if (wantBold && bold != null) {
      return new Font(bold.get(), false, wantItalic);
    }
    if (wantItalic && italic != null) {
      return new Font(italic.get(), wantBold, false);
    }
    return new Font(regular.get(), wantBold, wantItalic);
  }
}
