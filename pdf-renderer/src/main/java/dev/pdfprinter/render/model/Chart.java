package dev.pdfprinter.render.model;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bar, line or pie chart. */
public final class Chart extends Element {
  private final String type;
  private final boolean stacked;
  private final @Nullable String width;
  private final String height;
  private final @Nullable String alt;
  private final List<Series> series;

  Chart(ParsedElement xml) {
    super(xml);
    type = xml.attribute("type", "bar");
    stacked = xml.flag("stacked", false);
    width = xml.attribute("width");
    height = xml.attribute("height", "40mm");
    alt = xml.attribute("alt");
    series = xml.children(Series.class);
  }

  @Override
  public String name() {
    return "chart";
  }

  public String type() {
    return type;
  }

  public boolean stacked() {
    return stacked;
  }

  public @Nullable String width() {
    return width;
  }

  /** The height of the plot, without its labels. */
  public String height() {
    return height;
  }

  public @Nullable String alt() {
    return alt;
  }

  public List<Series> series() {
    return series;
  }

  /** The values of one line, or of the bars of one colour. */
  public static final class Series {
    private final String name;
    private final @Nullable String color;
    private final List<Point> points;

    Series(ParsedElement xml) {
      name = xml.attribute("name", "");
      color = xml.attribute("color");
      points = xml.children(Point.class);
    }

    public String name() {
      return name;
    }

    public @Nullable String color() {
      return color;
    }

    public List<Point> points() {
      return points;
    }
  }

  /** One value. */
  public static final class Point {
    private final String label;
    private final @Nullable BigDecimal value;
    private final @Nullable String color;
    private final String figure;

    Point(ParsedElement xml) {
      label = xml.attribute("label", "");
      value = xml.parsed("value", BigDecimal::new);
      color = xml.attribute("color");
      figure = xml.text();
    }

    public String label() {
      return label;
    }

    /** Null where the series has a gap. */
    public @Nullable BigDecimal value() {
      return value;
    }

    public @Nullable String color() {
      return color;
    }

    /** The value as it is to be printed, if it is. */
    public String figure() {
      return figure;
    }
  }
}
