package dev.pdfprinter.it.documents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.it.harness.Checkout;
import dev.pdfprinter.it.harness.Result;
import dev.pdfprinter.it.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Follows docs/tutorial.md in an empty folder: saves each file, and runs each command. */
class TutorialIT {
  private static final Pattern STEP =
      Pattern.compile(
          """
          Save\\ this\\ as\\ `(?<file>[^`]+)`:\\s+```\\w+\\n(?<content>.*?)```
          | ```sh\\npdf-printer\\ (?<command>[^\\n]+)\\n```(?:\\s+```text\\n(?<output>.*?)```)?
          """,
          Pattern.COMMENTS | Pattern.DOTALL);

  @AutoClose final Sandbox sandbox = new Sandbox();

  @Test
  void leadsToABrandedPdfAndMail() throws IOException {
    String tutorial = Files.readString(Checkout.ROOT.resolve("docs/tutorial.md"));
    Matcher step = STEP.matcher(tutorial);
    while (step.find()) {
      if (step.group("file") != null) {
        assertThat(sandbox.folder().resolve(step.group("file"))).as("the file to replace").exists();
        sandbox.write(step.group("file"), step.group("content"));
      } else {
        String shown = step.group("output") == null ? "" : step.group("output");
        Result result = sandbox.run(List.of(step.group("command").split(" ")).toArray());
        result.exitedWith(shown.contains("mistake") ? 1 : 0);
        assertThat(result.out()).endsWith(shown);
      }
    }

    assertThat(STEP.matcher(tutorial).replaceAll("")).as("blocks left out").doesNotContain("```");
    assertThat(sandbox.folder().resolve("out/acme/invoice.pdf")).isNotEmptyFile();
    assertThat(sandbox.files("data/documents"))
        .singleElement()
        .satisfies(
            stored ->
                assertThat(stored)
                    .hasSameBinaryContentAs(sandbox.folder().resolve("out/receipt/sample.pdf")));
    assertThat(Files.readString(sandbox.files("data/outbox").get(0)))
        .contains(
            "To: maria@example.com", "Subject: Your receipt R-2041", "<receipts@example.com>");
  }
}
