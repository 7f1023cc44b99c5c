package dev.pdfprinter.render.model;

import java.util.BitSet;
import java.util.List;

/** An element with text, other elements, or both. */
public abstract sealed class Container extends Element
    permits Barcode,
        Box,
        Column,
        FloatingBox,
        Image,
        Inline,
        ItemList.Item,
        PageSetup.Furniture,
        Paragraph,
        Qr,
        TableElement.Cell {
  private final List<Object> content;

  Container(ParsedElement xml) {
    super(xml);
    content = xml.content();
  }

  /** Strings and elements, in document order. */
  public final List<Object> content() {
    return content;
  }

  /** The content of an element that can hold nothing but text. */
  public final String text() {
    return content.isEmpty() ? "" : (String) content.get(0);
  }

  /** Adds the characters from the kana to the last Hangul syllable that its own text has. */
  final void collectEastAsian(BitSet characters) {
    for (int i = 0; i < content.size(); i++) {
      if (content.get(i) instanceof String text) {
        for (int j = 0; j < text.length(); j++) {
          if (text.charAt(j) >= 0x3040 && text.charAt(j) <= 0xd7a3) {
            characters.set(text.charAt(j));
          }
        }
      }
    }
  }
}
