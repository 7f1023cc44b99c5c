package dev.pdfprinter.render.text;

import java.io.IOException;
import java.io.InputStream;
import java.lang.Character.UnicodeScript;
import java.util.function.IntPredicate;

/** The fonts that need no set-up. */
public final class BundledFonts {
  static final Family SANS =
      new Family(kurinto("Rg"), kurinto("Bd"), kurinto("It"), kurinto("BdIt"));

  static final Family CJK =
      new Family(
          face("NotoSansSC/NotoSansSC-Regular.ttf", BundledFonts::notoDrawsWell), null, null, null);

  private BundledFonts() {}

  /** Loads the faces that nearly every document uses. */
  public static void prepare() {
    SANS.font(false, false);
    SANS.font(true, false);
  }

  private static LazyFace kurinto(String style) {
    return face("Kurinto/KurintoSans-" + style + ".ttf", BundledFonts::kurintoDrawsWell);
  }

  private static LazyFace face(String file, IntPredicate trusted) {
    return new LazyFace(
        file,
        () -> {
          try (InputStream in = BundledFonts.class.getResourceAsStream("/fonts/ttf/" + file)) {
            if (in == null) {
              throw new IOException("it is missing from the class path");
            }
            return in.readAllBytes();
          }
        },
        trusted);
  }

  /**
   * Kurinto has glyphs for many more scripts, but not always the rules for them: its Thai marks
   * collide. Kana and their punctuation are left to the font that also has the kanji.
   */
  private static boolean kurintoDrawsWell(int codePoint) {
    if (codePoint < 0x700) {
      return true;
    }
    if ((codePoint >= 0x2e80 && codePoint < 0xa000)
        || (codePoint >= 0xff00 && codePoint < 0xfff0)) {
      return false;
    }
    return switch (UnicodeScript.of(codePoint)) {
      case COMMON,
          INHERITED,
          LATIN,
          GREEK,
          CYRILLIC,
          ARMENIAN,
          GEORGIAN,
          HEBREW,
          ARABIC,
          DEVANAGARI,
          ETHIOPIC,
          CHEROKEE,
          CANADIAN_ABORIGINAL,
          TIFINAGH,
          BRAILLE ->
          true;
      default -> false;
    };
  }

  /** Noto Sans SC has the letters of Hangul, but none of the syllables that they form. */
  private static boolean notoDrawsWell(int codePoint) {
    return codePoint < 0x1100 || codePoint > 0x11ff;
  }
}
