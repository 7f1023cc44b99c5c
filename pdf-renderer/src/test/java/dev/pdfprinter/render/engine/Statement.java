package dev.pdfprinter.render.engine;

/** A statement of any length, in layout XML. */
final class Statement {
  private Statement() {}

  static String xml(int lines, boolean tagged) {
    var xml = new StringBuilder(lines * 150);
    xml.append(
        """
        <document xmlns="urn:pdf-printer:layout:1" title="Statement" tagged="%s" size="9">
        <style name="amount" align="right" wrap="false"/>
        <section><page><footer align="right">Page <page-number/> of <page-count/></footer></page>
        <h1>Statement</h1><table stripe="#eee">
        <column width="auto"/><column width="auto"/><column/><column width="auto" style="amount"/><column width="auto" style="amount"/>
        <head><row><cell>No.</cell><cell>Date</cell><cell>Text</cell><cell>Amount</cell><cell>Balance</cell></row></head>
        <carry-out><row><cell span="4">Carried forward</cell><cell><carried/></cell></row></carry-out>
        """
            .formatted(tagged));
    for (int i = 1; i <= lines; i++) {
      String balance = i * 17L + ".50";
      xml.append("<row carry='")
          .append(balance)
          .append("'><cell>")
          .append(i)
          .append("</cell><cell>2026-03-")
          .append(10 + i % 19);
      xml.append("</cell><cell>Payment for order ")
          .append(i * 7)
          .append(", with thanks</cell><cell>")
          .append(i % 900);
      xml.append(".25</cell><cell>").append(balance).append("</cell></row>");
    }
    return xml.append("</table></section></document>").toString();
  }
}
