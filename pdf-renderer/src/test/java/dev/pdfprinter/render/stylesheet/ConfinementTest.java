package dev.pdfprinter.render.stylesheet;

import static dev.pdfprinter.render.job.Documents.failure;
import static dev.pdfprinter.render.job.Documents.stylesheet;
import static dev.pdfprinter.render.job.Documents.text;
import static dev.pdfprinter.render.job.Documents.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.job.LoadedDocument;
import dev.pdfprinter.render.job.Renderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A stylesheet reads only its own folder, writes nothing, and ends. */
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = ThreadMode.SEPARATE_THREAD)
class ConfinementTest {
  private static final String RECURSIONS =
      """
      <xsl:template name="again"><xsl:call-template name="again"/></xsl:template>
      <xsl:function name="f:again"><xsl:param name="n"/><xsl:sequence select="f:again($n + 1)"/></xsl:function>
      """;

  @TempDir Path types;
  private Path outside;

  @BeforeEach
  void writeFiles() throws IOException {
    outside = write(types.resolve("other/secret.xml"), "<secret>hidden</secret>");
    write(types.resolve("other/type.yaml"), "extends: letter");
    write(types.resolve("note/type.yaml"), "root: note\nstylesheet: note.xsl");
    write(types.resolve("note/my files/a.xml"), "<a>own</a>");
    write(types.resolve("note/b.json"), "{\"b\": \"né\"}");
    Files.createSymbolicLink(types.resolve("note/link.xml"), outside);
  }

  @Test
  void readsItsOwnFolderAndTheBuiltInTypes() throws IOException {
    String reads =
        "{doc('my%20files/a.xml')} {json-doc('b.json')?b} {name(doc('builtin:/letter/letter.xsd')/*)}"
            + " [{environment-variable('PATH')}{system-property('user.home')}]"
            + " {exists(function-lookup(QName('http://www.w3.org/2005/xpath-functions', 'transform'), 1))}";

    assertThat(text(renderer(reads).render("<note/>", null))).contains("own né xs:schema [] false");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{doc('OUTSIDE')}",
        "{doc('../other/secret.xml')}",
        "{doc('%2e%2e/other/secret.xml')}",
        "{doc('link.xml')}",
        "{unparsed-text('OUTSIDE')}",
        "{collection('OUTSIDE/..')}",
        "<xsl:source-document href='OUTSIDE'>{.}</xsl:source-document>",
        "{parse-xml('&lt;!DOCTYPE a [&lt;!ENTITY e SYSTEM \"OUTSIDE\">]>&lt;a>&amp;e;&lt;/a>')}",
        "<xsl:evaluate xpath='1'/>",
        "<xsl:result-document href='OUTSIDE'>changed</xsl:result-document>",
        "</p><image src='../other/secret.xml'/><p>"
      })
  void reachesNothingElse(String attempt) throws IOException {
    Renderer renderer = renderer(attempt.replace("OUTSIDE", outside.toUri().toString()));

    assertThat(failure(Code.RENDER_FAILED, () -> renderer.render("<note/>", null)))
        .doesNotContain("hidden", "java.lang");
    assertThat(outside).hasContent("<secret>hidden</secret>");
  }

  @Test
  void layoutSentAsAJobCanNameNoFile() throws IOException {
    String job =
        "<document xmlns='urn:pdf-printer:layout:1'><attachment name='a' type='a/b' src='type.yaml'/><section/></document>";
    Renderer renderer = renderer("");

    failure(Code.RENDER_FAILED, () -> renderer.render(job, null));
  }

  @ParameterizedTest
  @ValueSource(strings = {"<xsl:call-template name='again'/>", "{f:again(1)}"})
  void endlessRecursionFailsItsJob(String call) throws IOException {
    Renderer renderer = renderer(call);

    assertThat(failure(Code.RENDER_FAILED, () -> renderer.render("<note/>", null)))
        .contains("too deeply");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{sum(for $a in 1 to $n, $b in 1 to $n return $a mod $b)}",
        "{some $a in 1 to $n satisfies (some $b in 1 to $n satisfies $a + $b lt 0)}",
        "{count((1 to $n)[let $a := . return exists((1 to $n)[. + $a lt 0])])}",
        "{fold-left(1 to $n, 0, function($s, $a) { fold-left(1 to $n, $s, function($t, $b) { $b }) })}",
        "<xsl:for-each select='1 to $n'><xsl:variable name='a' select='.'/><xsl:iterate select='1 to $n'>"
            + "<xsl:try><xsl:if test='. + $a lt 0'>x</xsl:if><xsl:catch/></xsl:try></xsl:iterate></xsl:for-each>"
      })
  void endlessLoopStopsWhenItsThreadIsInterrupted(String loop) throws Exception {
    Renderer renderer = renderer(loop);
    renderer.render("<note n='2'/>", null);
    LoadedDocument endless = renderer.load(renderer.validate("<note n='2000000000'/>", null));
    Thread worker = Thread.currentThread();
    CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS).execute(worker::interrupt);

    failure(Code.TIMED_OUT, () -> renderer.render(endless));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(renderer.render("<note n='2'/>", null).pages()).isEqualTo(1);
  }

  @Test
  void endlessLoopStopsAtTheDeadline() throws IOException {
    renderer("{sum(for $a in 1 to $n, $b in 1 to $n return $a mod $b)}");
    Renderer renderer = Renderer.builder().typesDir(types).timeout(Duration.ofSeconds(1)).build();

    assertThat(failure(Code.TIMED_OUT, () -> renderer.render("<note n='2000000000'/>", null)))
        .contains("after 1000 ms");
  }

  @Test
  void endlessOutputIsTooLarge() throws IOException {
    Renderer renderer =
        renderer(
            "<xsl:for-each select='1 to $n'><a href='{.}%s'/></xsl:for-each>"
                .formatted("x".repeat(9000)));

    failure(Code.TOO_LARGE, () -> renderer.render("<note n='2000000000'/>", null));
  }

  private Renderer renderer(String paragraph) throws IOException {
    String count = "<xsl:variable name='n' select='xs:integer(/note/@n)'/>";
    write(types.resolve("note/note.xsl"), stylesheet(paragraph, RECURSIONS + count));
    return Renderer.builder().typesDir(types).build();
  }
}
