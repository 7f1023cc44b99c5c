package dev.pdfprinter.render.layout;

import static dev.pdfprinter.render.layout.Pages.SMALL;
import static dev.pdfprinter.render.layout.Pages.areaOf;
import static dev.pdfprinter.render.layout.Pages.failure;
import static dev.pdfprinter.render.layout.Pages.lines;
import static dev.pdfprinter.render.layout.Pages.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pdfprinter.render.layout.page.Canvas;
import dev.pdfprinter.render.layout.page.Page;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest {
  private static final String TABLE = SMALL + "<table><column padding='0'/>";
  private static final String HEAD = "<head><row><cell>H</cell></row></head>";

  private static String rows(int count) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(i -> "<row carry='sum%s|n%1$s'><cell>%1$s</cell></row>".formatted(i))
        .collect(Collectors.joining());
  }

  @Test
  void tableThatExactlyFillsAPageAddsNoOther() {
    assertThat(read(TABLE + HEAD + rows(9) + "</table>")).hasSize(1);
    assertThat(read(TABLE + HEAD + rows(10) + "</table>").get(1)).isEqualTo("H|10");
  }

  @Test
  void subtotalsAreCarriedAcrossPages() {
    String carry =
        "<carry-in><row><cell><carried part='2'/></cell></row></carry-in><carry-out><row><cell><carried/></cell></row></carry-out>";

    assertThat(read(TABLE + HEAD + carry + rows(23) + "</table>"))
        .containsExactly(
            "H|1|2|3|4|5|6|7|8|sum8",
            "H|n8|9|10|11|12|13|14|15|sum15",
            "H|n15|16|17|18|19|20|21|22|23");
  }

  @Test
  void totalsAreNeverAloneOnAPage() {
    String foot = "<foot><row><cell>Net</cell></row><row><cell>Due</cell></row></foot>";

    assertThat(read(TABLE + HEAD + rows(8) + foot + "</table>").get(1)).isEqualTo("H|8|Net|Due");
  }

  @Test
  void rowMovesWholeUnlessItIsTallerThanAPage() {
    String row = "<row><cell>%s</cell></row></table>";

    assertThat(read(TABLE + HEAD + rows(5) + row.formatted(lines(6))).get(1))
        .isEqualTo("H|1|2|3|4|5|6");
    assertThat(read(TABLE + HEAD + rows(5) + row.formatted(lines(12))).get(1))
        .isEqualTo("H|5|6|7|8|9|10|11|12");
  }

  @Test
  void headIsNotLeftAtTheBottomOfAPage() {
    assertThat(
            read(TABLE.replace("<table>", "<p margin='0'>" + lines(9) + "</p><table>")
                    + HEAD
                    + rows(1)
                    + "</table>")
                .get(1))
        .isEqualTo("H|1");
  }

  @Test
  void emptyTableShowsItsHead() {
    assertThat(read(TABLE + HEAD + "</table>")).containsExactly("H");
  }

  @Test
  void columnsAreFixedProportionalOrAsWideAsTheirContent() {
    Page page =
        Pages.of(
                """
                <page size="420 100" margin="10"/><table><column width="50" padding="0"/><column padding="0"/>
                <column width="2*" padding="0"/><column width="auto" padding="0"/>
                <row><cell>a</cell><cell>b</cell><cell>c</cell><cell>two words</cell></row></table>""")
            .get(0);

    float share = (350 - areaOf("two words", page).width()) / 3;
    assertThat(areaOf("b", page).x()).isEqualTo(60);
    assertThat(areaOf("c", page).x()).isCloseTo(60 + share, within(0.01f));
    assertThat(areaOf("two words", page).right()).isCloseTo(410, within(0.01f));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-1 234 567,89 €",
        "USD 1,234,567.00",
        "R$ 1.234,56",
        "12’345.60 CHF",
        "19 %",
        "(1,200.00)",
        "1.200,00-",
        "−¥123456"
      })
  void amountWidensItsColumnWhereALongWordWraps(String amount) {
    String word = "x".repeat(300);
    var pages =
        read(
            "<table><column width='auto'/><column width='5'/><row><cell>%s</cell><cell>%s</cell></row></table>"
                .formatted(word, amount));

    assertThat(pages.get(0)).endsWith("|" + amount).contains("x|x");
    assertThat(pages.get(0).replace("|", "")).isEqualTo(word + amount);
  }

  @Test
  void rightToLeftTableStartsAtTheRight() {
    Page page =
        Pages.of("<table direction='rtl'><row><cell>a</cell><cell>b</cell></row></table>").get(0);

    assertThat(areaOf("a", page).x()).isGreaterThan(areaOf("b", page).x());
  }

  @Test
  void everySecondRowIsStriped() {
    assertThat(Pages.of("<table stripe='#abc'>" + rows(5) + "</table>").get(0).canvas().fills())
        .extracting(Canvas.Fill::color)
        .containsExactly(0xaabbcc, 0xaabbcc);
  }

  @Test
  void whatCannotFitIsNamed() {
    assertThat(failure(TABLE + "<row><cell/><cell/></row></table>"))
        .startsWith("section[1]/table[1]/row[1]: its cells cover more");
    assertThat(
            failure(
                SMALL + "<table><row>" + "<cell>1,000,000.00</cell>".repeat(4) + "</row></table>"))
        .startsWith("section[1]/table[1]: its columns need");
    assertThat(
            failure(
                TABLE
                    + "<head><row><cell>"
                    + lines(10)
                    + "</cell></row></head>"
                    + rows(1)
                    + "</table>"))
        .startsWith("section[1]/table[1]/row[1] with the table's head");
  }
}
