package dev.pdfprinter.render.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The paper, and what stands on it besides the body. */
public final class PageSetup {
  /** For a section that gives none. */
  public static final PageSetup DEFAULT = new PageSetup(ParsedElement.blank());

  private final String size;
  private final @Nullable String orientation;
  private final String margin;
  private final @Nullable String firstMargin;
  private final String bodyMargin;
  private final @Nullable Integer firstNumber;
  private final String valign;
  private final List<Header> headers;
  private final List<Footer> footers;
  private final List<Fixed> fixed;
  private final List<Watermark> watermarks;
  private final List<Background> backgrounds;

  PageSetup(ParsedElement xml) {
    size = xml.attribute("size", "A4");
    orientation = xml.attribute("orientation");
    margin = xml.attribute("margin", "20mm");
    firstMargin = xml.attribute("first-margin");
    bodyMargin = xml.attribute("body-margin", "0");
    firstNumber = xml.parsed("first-number", Integer::valueOf);
    valign = xml.attribute("valign", "top");
    headers = xml.children(Header.class);
    footers = xml.children(Footer.class);
    fixed = xml.children(Fixed.class);
    watermarks = xml.children(Watermark.class);
    backgrounds = xml.children(Background.class);
  }

  public String size() {
    return size;
  }

  public @Nullable String orientation() {
    return orientation;
  }

  public String margin() {
    return margin;
  }

  public @Nullable String firstMargin() {
    return firstMargin;
  }

  /** The least distances of the body from the top and the bottom of the paper. */
  public String bodyMargin() {
    return bodyMargin;
  }

  public @Nullable Integer firstNumber() {
    return firstNumber;
  }

  public String valign() {
    return valign;
  }

  public List<Header> headers() {
    return headers;
  }

  public List<Footer> footers() {
    return footers;
  }

  public List<Fixed> fixed() {
    return fixed;
  }

  public List<Watermark> watermarks() {
    return watermarks;
  }

  public List<Background> backgrounds() {
    return backgrounds;
  }

  /** Something that stands on some or all pages. */
  public abstract static sealed class Furniture extends Container {
    private final String on;
    private final @Nullable String side;

    Furniture(ParsedElement xml) {
      super(xml);
      on = xml.attribute("on", "all");
      side = xml.attribute("side");
    }

    public final boolean isOn(boolean firstPage, boolean lastPage, boolean oddPage) {
      if (side != null && side.equals("odd") != oddPage) {
        return false;
      }
      return switch (on) {
        case "first" -> firstPage;
        case "following" -> !firstPage;
        case "last" -> lastPage;
        default -> true;
      };
    }

    /** Whether it can stand on more than one page. */
    public final boolean repeats() {
      return on.equals("all") || on.equals("following");
    }

    public final boolean isOnLastOnly() {
      return on.equals("last");
    }
  }

  /** Stands at the top margin. */
  public static final class Header extends Furniture {
    Header(ParsedElement xml) {
      super(xml);
    }

    @Override
    public String name() {
      return "header";
    }
  }

  /** Stands on the bottom margin. */
  public static final class Footer extends Furniture {
    Footer(ParsedElement xml) {
      super(xml);
    }

    @Override
    public String name() {
      return "footer";
    }
  }

  /** A block at a fixed place. */
  public static final class Fixed extends Furniture {
    private final String x;
    private final String y;
    private final String width;
    private final @Nullable String height;

    Fixed(ParsedElement xml) {
      super(xml);
      x = xml.attribute("x", "");
      y = xml.attribute("y", "");
      width = xml.attribute("width", "");
      height = xml.attribute("height");
    }

    @Override
    public String name() {
      return "fixed";
    }

    public String x() {
      return x;
    }

    public String y() {
      return y;
    }

    public String width() {
      return width;
    }

    public @Nullable String height() {
      return height;
    }
  }

  /** Large, pale text across the page. */
  public static final class Watermark extends Furniture {
    private final @Nullable Double rotate;

    Watermark(ParsedElement xml) {
      super(xml);
      rotate = xml.parsed("rotate", Double::valueOf);
    }

    /** Degrees counter-clockwise, unless it follows the page's diagonal. */
    public @Nullable Double rotate() {
      return rotate;
    }

    @Override
    public String name() {
      return "watermark";
    }
  }

  /** An image that covers the page. */
  public static final class Background extends Furniture {
    private final @Nullable String src;

    Background(ParsedElement xml) {
      super(xml);
      src = xml.attribute("src");
    }

    @Override
    public String name() {
      return "background";
    }

    public @Nullable String src() {
      return src;
    }
  }
}
