package dev.pdfprinter.render.layout.block;

import dev.pdfprinter.render.layout.page.Tag;
import dev.pdfprinter.render.model.Place;
import dev.pdfprinter.render.model.TableElement;
import dev.pdfprinter.render.style.BoxStyle;
import dev.pdfprinter.render.style.Style;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gives the rows of a table, or of a group in it, their cells, and those their styles and tags. */
final class RowMaker {

  private final Scope scope;
  private final Style rowStyle;

  /** For each column, the style that its cells start from. */
  private final Style[] plain;

  private final Style[] striped;

  /** A cell, and the columns and rows that it covers. */
  record Cell(int column, int span, int rows, FramedBlock block) {}

  /** A row before it has a width. */
  record Row(List<Cell> cells, BoxStyle box, Place place) {}

  /**
   * What the rows of a body, head, foot or carry share.
   *
   * @param style the name of the style that applies to them all
   * @param group null for a body
   * @param role that of their cells
   */
  record Part(
      String style,
      TableElement.@Nullable RowGroup group,
      Tag.Role role,
      @Nullable Tag tag,
      PageFields fields) {}

  private RowMaker(Scope scope, Style rowStyle, Style[] plain, Style[] striped) {
    this.scope = scope;
    this.rowStyle = rowStyle;
    this.plain = plain;
    this.striped = striped;
  }

  static RowMaker of(TableElement table, int columnCount, Scope scope) {
    Place place = scope.place();
    Style cell =
        scope.style().inherited().as("cell", place).with("style", table.cellStyle(), place);
    var plain = new Style[columnCount];
    var striped = new Style[columnCount];
    for (int i = 0; i < columnCount; i++) {
      Style column = table.columns().isEmpty() ? cell : cell.with(table.columns().get(i), place);
      plain[i] = column.as("row", place);
      striped[i] = plain[i].with("background", table.stripe(), place);
    }
    return new RowMaker(scope, scope.style().inherited().as("row", place), plain, striped);
  }

  /** The maker for the rows of a group, whose cells take the group's properties. */
  RowMaker inside(TableElement.Group group, Place place) {
    UnaryOperator<Style> inGroup = style -> style.as(group.name(), place).with(group, place);
    return new RowMaker(
        scope,
        rowStyle,
        Arrays.stream(plain).map(inGroup).toArray(Style[]::new),
        Arrays.stream(striped).map(inGroup).toArray(Style[]::new));
  }

  /** The row at the index of its part. A short row is filled up with blank cells. */
  Row row(Part part, TableElement.Row row, int index, RowSpans spans, Place place) {
    scope.resources().checkTime();
    Tag rowTag = part.tag() == null ? null : part.tag().child(Tag.Role.ROW, 1, null);
    Style[] styles = part.group() == null && spans.band(index) % 2 == 1 ? striped : plain;
    BitSet covered = spans.covered(index);
    List<TableElement.Cell> given = row.cells();
    var cells = new ArrayList<Cell>(styles.length);
    for (int column = covered.nextClearBit(0), i = 0;
        column < styles.length || i < given.size();
        i++) {
      TableElement.Cell cell = i < given.size() ? given.get(i) : TableElement.Cell.EMPTY;
      if (column + cell.span() > styles.length) {
        throw place.fail(
            "its cells%s cover more than the table's %s columns. Add a column, or remove a cell."
                .formatted(
                    covered.isEmpty() ? "" : " and those that reach down into it", styles.length));
      }
      Place cellPlace = place.child("cell", i + 1);
      Style style = inRow(styles[column], part, row, place).with(cell, cellPlace);
      Tag.Role role =
          cell.header() && part.role() == Tag.Role.CELL ? Tag.Role.ROW_HEADER : part.role();
      Tag tag =
          rowTag == null
              ? null
              : rowTag.cell(
                  role, cell.span(), spans.rowsWithCells(index, cell.rows(), styles.length));
      var inner = new Scope(style, cellPlace, tag, part.fields(), scope.resources());
      var bookmark = i == 0 ? inner.bookmark(row, Blocks.LOWEST_LEVEL) : null;
      var block = new FramedBlock(inner, GroupBlock.content(cell, inner, true), 0, bookmark);
      cells.add(new Cell(column, cell.span(), cell.rows(), block));
      column = covered.nextClearBit(column + cell.span());
    }
    return new Row(cells, inRow(rowStyle, part, row, place).box(), place);
  }

  private static Style inRow(Style style, Part part, TableElement.Row row, Place place) {
    return (part.group() == null ? style : style.as(part.style(), place).with(part.group(), place))
        .with(row, place);
  }
}
