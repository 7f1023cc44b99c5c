package dev.pdfprinter.render.layout.flow;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A list whose items are made on demand, and of which the last few are remembered. A long table
 * thereby takes the memory of one page.
 */
public final class LazyList<T> extends AbstractList<T> {
  private final int size;
  private final IntFunction<T> maker;
  private final List<@Nullable T> items;
  private final int[] indexes;

  public LazyList(int size, int remembered, IntFunction<T> maker) {
    this.size = size;
    this.maker = maker;
    indexes = new int[Math.min(size, remembered)];
    items = new ArrayList<>(Collections.nCopies(indexes.length, null));
  }

  @Override
  public T get(int index) {
    int slot = index % indexes.length;
    T item = items.get(slot);
    if (item == null || indexes[slot] != index) {
      item = maker.apply(index);
      items.set(slot, item);
      indexes[slot] = index;
    }
    return item;
  }

  @Override
  public int size() {
    return size;
  }
}
