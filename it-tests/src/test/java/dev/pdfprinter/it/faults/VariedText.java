package dev.pdfprinter.it.faults;

import java.util.SplittableRandom;

/**
 * Text that differs from job to job, so that every PDF needs other glyphs and other font subsets.
 */
final class VariedText {
  /**
   * The first and last letter of Latin, Greek, Cyrillic, Hebrew, Arabic, kana and Chinese ranges.
   */
  private static final int[][] ALPHABETS = {
    {'a', 'z'},
    {0x100, 0x17E},
    {0x3B1, 0x3C9},
    {0x410, 0x44F},
    {0x5D0, 0x5EA},
    {0x641, 0x64A},
    {0x3041, 0x3093},
    {0x4E00, 0x9FA5}
  };

  private static final int EUROPEAN_ALPHABETS = 4;

  private VariedText() {}

  /** The same number gives the same words. */
  static String of(int number) {
    return of(number, ALPHABETS.length);
  }

  /** Only Latin, Greek and Cyrillic words, which one font has. */
  static String european(int number) {
    return of(number, EUROPEAN_ALPHABETS);
  }

  /** Only the letters a to z, for which documents share a font subset. */
  static String ascii(int number) {
    return of(number, 1);
  }

  private static String of(int number, int alphabets) {
    var random = new SplittableRandom(number);
    var text = new StringBuilder();
    for (int words = random.nextInt(5, 60); words > 0; words--) {
      int[] alphabet = ALPHABETS[random.nextInt(alphabets)];
      random
          .ints(random.nextInt(2, 9), alphabet[0], alphabet[1] + 1)
          .forEach(text::appendCodePoint);
      text.append(' ');
    }
    return text.toString();
  }
}
