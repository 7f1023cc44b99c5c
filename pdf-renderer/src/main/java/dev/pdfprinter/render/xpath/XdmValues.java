package dev.pdfprinter.render.xpath;

import java.util.ArrayList;
import java.util.List;
import net.sf.saxon.om.GroundedValue;
import net.sf.saxon.om.Item;
import net.sf.saxon.om.Sequence;
import net.sf.saxon.om.SequenceIterator;
import net.sf.saxon.trans.XPathException;
import net.sf.saxon.value.BooleanValue;
import net.sf.saxon.value.EmptySequence;
import net.sf.saxon.value.SequenceExtent;
import org.jspecify.annotations.Nullable;

/**
 * An evaluator's value is {@link #NONE}, a single item, or a {@link SequenceExtent} of several. So
 * its length takes no call through an interface.
 */
final class XdmValues {
  static final GroundedValue NONE = EmptySequence.getInstance();

  private XdmValues() {}

  static int size(GroundedValue value) {
    if (value == NONE) {
      return 0;
    }
    return value instanceof SequenceExtent.Of<?> several ? several.getLength() : 1;
  }

  static Item item(GroundedValue value, int index) {
    return value instanceof SequenceExtent.Of<?> several ? several.itemAt(index) : (Item) value;
  }

  static GroundedValue first(GroundedValue value) {
    return value instanceof SequenceExtent.Of<?> several ? several.head() : value;
  }

  static boolean isTrue(GroundedValue value) throws XPathException {
    if (value instanceof BooleanValue flag) {
      return flag.getBooleanValue();
    }
    return value != NONE && value.effectiveBooleanValue();
  }

  /** Any of Saxon's forms of a value, or null for none. */
  static GroundedValue of(@Nullable Sequence value) throws XPathException {
    if (value == null || value == NONE) {
      return NONE;
    }
    if (value instanceof Item item) {
      return item;
    }
    GroundedValue whole = value.materialize();
    return whole instanceof SequenceExtent.Of<?> several && several.getLength() > 1
        ? several
        : all(whole.iterate());
  }

  static GroundedValue all(SequenceIterator items) {
    Item first = items.next();
    if (first == null) {
      return NONE;
    }
    Item next = items.next();
    if (next == null) {
      return first;
    }
    var all = new ArrayList<Item>();
    for (all.add(first); next != null; next = items.next()) {
      all.add(next);
    }
    return new SequenceExtent.Of<>(all);
  }

  /** Joins values. Most often at most one has items, and then nothing is copied. */
  static final class Builder {
    private GroundedValue only = NONE;
    private @Nullable List<Item> items;

    void add(GroundedValue value) {
      if (only == NONE) {
        only = value;
      } else if (value != NONE) {
        if (items == null) {
          items = new ArrayList<>();
          copy(only, items);
        }
        copy(value, items);
      }
    }

    boolean isEmpty() {
      return only == NONE;
    }

    GroundedValue value() {
      return items == null ? only : new SequenceExtent.Of<>(items);
    }

    private static void copy(GroundedValue value, List<Item> into) {
      for (int i = 0, size = size(value); i < size; i++) {
        into.add(item(value, i));
      }
    }
  }
}
