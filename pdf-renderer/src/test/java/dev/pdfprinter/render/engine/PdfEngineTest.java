package dev.pdfprinter.render.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PdfEngineTest {
  @Test
  void writesBothStandards() {
    byte[] pdf =
        Printing.section(
            """
            <page><footer>Page <page-number/> of <page-count/></footer></page>
            <h1 bookmark="Top">Invoice</h1><p>See <a href="https://example.com">our site</a>.</p>
            <table><head><row><cell>Item</cell><cell>Amount</cell></row></head>
            <row><cell>Grüße</cell><cell>12,00 €</cell></row></table>""");

    Standards.assertConforms(pdf);
    assertThat(Poppler.text(pdf))
        .contains("Invoice", "See our site.", "Grüße", "12,00 €", "Page 1 of 1");
  }
}
