package dev.pdfprinter.render.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayoutBinderTest {
  @Test
  void bindsWhatIsNeededToStoreAndMail() {
    Document document =
        Layouts.document(
            "reference='A-1' storage-path='2026/A-1' store-only='1'",
            "<mail to='a@example.com' reply-to='b@example.com'><text> Hello\n</text></mail><section/>");

    assertThat(document.reference()).isEqualTo("A-1");
    assertThat(document.storagePath()).isEqualTo("2026/A-1");
    assertThat(document.storeOnly()).isTrue();
    assertThat(document.mail().replyTo()).isEqualTo("b@example.com");
    assertThat(document.mail().text()).isEqualTo(" Hello\n");
  }

  @Test
  void textInTheHtmlBodyStaysText() {
    Document document =
        Layouts.document(
            """
            <mail><html lang="de"><style>a > b {} &lt;/style></style>\
            <p title='"x"'>&lt;b> &amp; <b>c</b> <i>d</i><br/></p></html></mail><section/>""");

    assertThat(document.mail().html())
        .isEqualTo(
            """
            <!DOCTYPE html>
            <html lang="de"><style>a > b {} \\3c /style></style>\
            <p title="&quot;x&quot;">&lt;b&gt; &amp; <b>c</b> <i>d</i><br></p></html>""");
  }

  @Test
  void keepsTheSpaceBetweenInlineElements() {
    var blocks = Layouts.section("<p><b>a</b> <i>b</i></p>").sections().get(0).blocks();

    assertThat(((Paragraph) blocks.get(0)).content()).hasSize(3).element(1).isEqualTo(" ");
  }

  @Test
  void valuesArriveAsTheSchemaReadsThem() {
    var section = Layouts.section("<page margin=' 1mm   2mm '/><p size=' 9 '/>").sections().get(0);

    assertThat(section.page().margin()).isEqualTo("1mm 2mm");
    assertThat(section.blocks().get(0).properties().toMap()).containsValue("9");
  }

  @Test
  void refusesWhatTheSchemaForbids() {
    assertThatThrownBy(() -> Layouts.section("<p size='big'/>"))
        .hasMessageContaining("section/p/@size: \"big\" is not allowed");
    assertThatThrownBy(() -> Layouts.document("<mail/><mail/><section/>"))
        .hasMessageContaining("at most one 'mail'");
  }

  @Test
  void refusesDeepNestingAndTooManySections() {
    for (String content :
        List.of(
            "<section>" + "<box>".repeat(99) + "</box>".repeat(99) + "</section>",
            "<section/>".repeat(5_001))) {
      assertThat(
              catchThrowableOfType(RenderException.class, () -> Layouts.document(content)).code())
          .isEqualTo(Code.TOO_LARGE);
    }
  }
}
