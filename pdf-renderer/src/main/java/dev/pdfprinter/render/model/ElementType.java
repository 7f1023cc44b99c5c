package dev.pdfprinter.render.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What an element of layout XML may hold. Its children stand in slots, each of which takes one of
 * some names, once or many times. A set of slots is a number with a bit for each. {@link
 * LayoutSchema} fills it in, and then it stays as it is.
 */
final class ElementType {
  /**
   * An attribute that it may have.
   *
   * @param isProperty whether it is one of those that a style can set too
   */
  record Attribute(String name, ValueType type, boolean isProperty) {}

  /** An element that it may hold. */
  record Child(String name, ElementType type, int slot) {}

  final Map<String, Attribute> attributes = new HashMap<>();
  final List<String> requiredAttributes = new ArrayList<>();
  final Map<String, Child> children = new LinkedHashMap<>();
  boolean takesText;
  boolean takesAnyOrder;
  private int slots;
  private int required;
  private int repeatable;

  /** Returns the new slot's bit. */
  int addSlot(boolean isRequired, boolean repeats) {
    int slot = 1 << slots++;
    required |= isRequired ? slot : 0;
    repeatable |= repeats ? slot : 0;
    return slot;
  }

  /** Whether the child may come next, after children in the given slots. */
  boolean allows(Child child, int used) {
    int slot = child.slot();
    boolean inOrder = used < slot << 1 && (required & ~used & (slot - 1)) == 0;
    return (inOrder || takesAnyOrder) && (used & slot & ~repeatable) == 0;
  }

  boolean isComplete(int used) {
    return (required & ~used) == 0;
  }

  /** The names that may come next. */
  List<String> expected(int used) {
    return children.values().stream().filter(it -> allows(it, used)).map(Child::name).toList();
  }
}
