package dev.pdfprinter.it.documents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.it.harness.Result;
import dev.pdfprinter.it.harness.Sandbox;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** In a small heap, what is past a limit is refused. */
class LargeInputIT {
  private static final String LAYOUT =
      "<document xmlns='urn:pdf-printer:layout:1'><section>%s</section></document>";

  @AutoClose final Sandbox sandbox = new Sandbox().javaOptions("-Xmx256m -XX:TieredStopAtLevel=1");

  @Test
  void inputPastEachLimitIsRefusedAndTheRestGoesOn() {
    sandbox.write("in/deep.xml", "<a>".repeat(5_000_000));
    sandbox.write("in/doctype.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>");
    sandbox.write("in/large.xml", "<a>" + "x".repeat(32 << 20) + "</a>");
    sandbox.write("in/pages.xml", LAYOUT.formatted("<p>x</p><page-break/>".repeat(6000)));
    sandbox.write("in/small.xml", LAYOUT.formatted("<p>x</p>"));

    Result result = sandbox.run("render", "in").exitedWith(1);

    assertThat(result.err())
        .contains("deep.xml: TOO_LARGE", "large.xml: TOO_LARGE", "pages.xml: TOO_LARGE")
        .contains("doctype.xml: INVALID_XML");
    assertThat(result.lines()).containsExactly("small.pdf");
  }
}
