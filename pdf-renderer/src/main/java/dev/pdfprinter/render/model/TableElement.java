package dev.pdfprinter.render.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A table. */
public final class TableElement extends RowSet {
  private final @Nullable String cellStyle;
  private final @Nullable String stripe;
  private final boolean fitWords;
  private final List<Column> columns;

  TableElement(ParsedElement xml) {
    super(xml);
    cellStyle = xml.attribute("cell-style");
    stripe = xml.attribute("stripe");
    fitWords = xml.flag("fit-words", false);
    columns = xml.children(Column.class);
  }

  @Override
  public String name() {
    return "table";
  }

  public @Nullable String cellStyle() {
    return cellStyle;
  }

  public @Nullable String stripe() {
    return stripe;
  }

  /** Whether a column of a fixed width grows for a word that would otherwise be cut. */
  public boolean fitWords() {
    return fitWords;
  }

  public List<Column> columns() {
    return columns;
  }

  /** Takes out the cells that merge upwards, and lets those above them cover their rows. */
  static void mergeCells(List<? extends Element> items) {
    if (items.stream().noneMatch(item -> item instanceof Row row && row.hasMerges())) {
      return;
    }
    var latest = new HashMap<Integer, Reach>();
    for (int i = 0; i < items.size(); i++) {
      if (items.get(i) instanceof Row row) {
        row.merge(i, latest);
      }
    }
  }

  /** A cell, and the row in which it starts. */
  private record Reach(Cell cell, int row) {
    int end() {
      return row + cell.rows;
    }
  }

  /** Rows that belong together, with a heading and subtotals of their own. */
  public static final class Group extends RowSet {
    Group(ParsedElement xml) {
      super(xml);
    }

    @Override
    public String name() {
      return "group";
    }
  }

  /** The rows of a head, foot, carry-in or carry-out. */
  public static final class RowGroup extends Element {
    private final List<Row> rows;

    RowGroup(ParsedElement xml) {
      super(xml);
      rows = xml.children(Row.class);
      mergeCells(rows);
    }

    @Override
    public String name() {
      return "rows";
    }

    public List<Row> rows() {
      return rows;
    }
  }

  /** A row. */
  public static final class Row extends Element {
    private final @Nullable String carry;
    private List<Cell> cells;

    Row(ParsedElement xml) {
      super(xml);
      carry = xml.attribute("carry");
      cells = xml.children(Cell.class);
    }

    @Override
    public String name() {
      return "row";
    }

    /** The running totals after this row, separated by bars. */
    public @Nullable String carry() {
      return carry;
    }

    public List<Cell> cells() {
      return cells;
    }

    private boolean hasMerges() {
      for (Cell cell : cells) {
        if (cell.mergeUp) {
          return true;
        }
      }
      return false;
    }

    private void merge(int index, Map<Integer, Reach> latest) {
      int column = 0;
      var kept = new ArrayList<Cell>();
      for (Cell cell : cells) {
        Reach above = latest.get(column);
        while (above != null && above.end() > index) {
          column += above.cell.span;
          above = latest.get(column);
        }
        if (cell.mergeUp
            && cell.content().isEmpty()
            && above != null
            && above.end() == index
            && above.cell.span == cell.span) {
          above.cell.rows += cell.rows;
        } else {
          latest.put(column, new Reach(cell, index));
          kept.add(cell);
        }
        column += cell.span;
      }
      cells = List.copyOf(kept);
    }
  }

  /** A cell. */
  public static final class Cell extends Container {
    /** Fills up a row that has too few. */
    public static final Cell EMPTY = new Cell(ParsedElement.blank());

    // A short keeps a cell at 32 bytes, and a document can have a million.
    private final short span;
    private int rows;
    private final boolean header;
    private final boolean mergeUp;

    Cell(ParsedElement xml) {
      super(xml);
      span = (short) xml.number("span", 1);
      rows = xml.number("rows", 1);
      header = xml.flag("header", false);
      mergeUp = xml.flag("merge-up", false);
    }

    @Override
    public String name() {
      return "cell";
    }

    /** How many columns it covers. */
    public int span() {
      return span;
    }

    /** How many rows it covers. */
    public int rows() {
      return rows;
    }

    /** Whether the cell is its row's heading. */
    public boolean header() {
      return header;
    }
  }
}
