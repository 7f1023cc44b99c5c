package dev.pdfprinter.app.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows in aligned columns. Columns of numbers are aligned to the right, and nothing is cut off. */
public final class Table {
  private final List<List<String>> rows = new ArrayList<>();
  private final BitSet holdsText = new BitSet();

  /** With no headings, the table suits a list of names and values. */
  public Table(String... headings) {
    if (headings.length > 0) {
      rows.add(List.of(headings));
    }
  }

  /** Adds a row. A null is an empty cell. */
  public Table row(@Nullable Object... cells) {
    for (int column = 0; column < cells.length; column++) {
      if (cells[column] != null && !(cells[column] instanceof Number)) {
        holdsText.set(column);
      }
    }
    rows.add(
        Arrays.stream(cells).map(cell -> cell == null ? "" : Text.harmless("" + cell)).toList());
    return this;
  }

  List<String> lines() {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        widths[column] = Math.max(widths[column], Text.width(row.get(column)));
      }
    }
    return rows.stream().map(row -> line(row, widths)).toList();
  }

  private String line(List<String> row, int[] widths) {
    var line = new StringBuilder();
    for (int column = 0; column < row.size(); column++) {
      String cell = row.get(column);
      String padding = " ".repeat(widths[column] - Text.width(cell));
      line.append(holdsText.get(column) ? cell + padding : padding + cell).append("  ");
    }
    return line.toString().stripTrailing();
  }
}
