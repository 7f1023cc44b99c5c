package dev.pdfprinter.render.model;

import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something inside a line of text. */
public abstract sealed class Inline extends Container {
  Inline(ParsedElement xml) {
    super(xml);
  }

  /** Bold text. */
  public static final class Bold extends Inline {
    Bold(ParsedElement xml) {
      super(xml);
    }

    @Override
    public String name() {
      return "b";
    }
  }

  /** Italic text. */
  public static final class Italic extends Inline {
    Italic(ParsedElement xml) {
      super(xml);
    }

    @Override
    public String name() {
      return "i";
    }
  }

  /** Text with properties of its own. */
  public static final class Span extends Inline {
    Span(ParsedElement xml) {
      super(xml);
    }

    @Override
    public String name() {
      return "span";
    }
  }

  /** Raised text. */
  public static final class Superscript extends Inline {
    Superscript(ParsedElement xml) {
      super(xml);
    }

    @Override
    public String name() {
      return "sup";
    }
  }

  /** Lowered text. */
  public static final class Subscript extends Inline {
    Subscript(ParsedElement xml) {
      super(xml);
    }

    @Override
    public String name() {
      return "sub";
    }
  }

  /** A link. */
  public static final class Link extends Inline {
    private final String href;

    Link(ParsedElement xml) {
      super(xml);
      href = xml.attribute("href", "");
    }

    @Override
    public String name() {
      return "a";
    }

    public String href() {
      return href;
    }
  }

  /** A line break. */
  public static final class LineBreak extends Inline {
    LineBreak(ParsedElement xml) {
      super(xml);
    }

    @Override
    public String name() {
      return "br";
    }
  }

  /** A jump to the next tab stop. */
  public static final class Tab extends Inline {
    Tab(ParsedElement xml) {
      super(xml);
    }

    @Override
    public String name() {
      return "tab";
    }
  }

  /** Text that only the repetitions of a head show. */
  public static final class Continued extends Inline {
    Continued(ParsedElement xml) {
      super(xml);
    }

    @Override
    public String name() {
      return "continued";
    }
  }

  /** The page's number. */
  public static final class PageNumber extends Inline {
    private final String format;

    PageNumber(ParsedElement xml) {
      super(xml);
      format = xml.attribute("format", "1");
    }

    public String format() {
      return format;
    }

    @Override
    public String name() {
      return "page-number";
    }
  }

  /** The number of pages. */
  public static final class PageCount extends Inline {
    PageCount(ParsedElement xml) {
      super(xml);
    }

    @Override
    public String name() {
      return "page-count";
    }
  }

  /** The next number of a numbering that runs through the document. */
  public static final class Counter extends Inline {
    static final int LEVELS = 9;

    private final String id;
    private final int level;
    private final @Nullable String pattern;
    private final String formats;
    private final String starts;
    private String value = "";

    Counter(ParsedElement xml) {
      super(xml);
      id = xml.attribute("name", "");
      level = xml.number("level", 1);
      pattern = xml.attribute("pattern");
      formats = xml.attribute("formats", "1");
      starts = xml.attribute("starts", "1");
    }

    @Override
    public String name() {
      return "counter";
    }

    public String value() {
      return value;
    }

    /** Takes its number, given how many items each counter has had so far on each level. */
    void count(Map<String, int[]> counters) {
      int[] items = counters.computeIfAbsent(id, any -> new int[LEVELS]);
      items[level - 1]++;
      Arrays.fill(items, level, LEVELS, 0);
      value = pattern == null ? "%" + level + "." : pattern;
      for (int i = 0; i < level; i++) {
        items[i] = Math.max(items[i], 1);
        int number = Integer.parseInt(onLevel(starts, i)) + items[i] - 1;
        value = value.replace("%" + (i + 1), Numerals.write(number, onLevel(formats, i)));
      }
    }

    private static String onLevel(String list, int index) {
      String[] words = list.split(" ", -1);
      return index < words.length ? words[index] : "1";
    }
  }

  /** A table's running total at a page break. */
  public static final class Carried extends Inline {
    private final int part;

    Carried(ParsedElement xml) {
      super(xml);
      part = xml.number("part", 1);
    }

    @Override
    public String name() {
      return "carried";
    }

    /** Which of a row's running totals, from 1. */
    public int part() {
      return part;
    }
  }
}
