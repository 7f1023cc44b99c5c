package dev.pdfprinter.render.xpath;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pdfprinter.render.RenderDeadline;
import java.io.StringReader;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.XdmItem;
import net.sf.saxon.s9api.Xslt30Transformer;
import net.sf.saxon.s9api.XsltCompiler;
import org.junit.jupiter.api.Test;

/** An expression gives the same, whether it is evaluated directly or by Saxon alone. */
class DirectEvaluationTest {
  private static final Processor SAXON = new Processor(false);
  private static final String XML =
      "<r k='1'><a k='x'>1<b>x</b><b k=''>2</b></a><b> y  z </b><a><a k='2'/><c/>3</a><c>x</c></r>";
  private static final String STYLESHEET =
      """
      <xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform" xmlns:f="urn:f"
          xmlns:xs="http://www.w3.org/2001/XMLSchema" xmlns:err="http://www.w3.org/2005/xqt-errors">
        <xsl:variable name="all" select="//*"/>
        <xsl:function name="f:one" as="xs:string?">
          <xsl:param name="text" as="xs:string?"/><xsl:sequence select="$text ! upper-case(.)"/>
        </xsl:function>
        <xsl:function name="f:either" as="element()*">
          <xsl:param name="first"/><xsl:param name="second"/>
          <xsl:sequence select="if ($first) then $first else $second"/>
        </xsl:function>
        <xsl:function name="f:below" as="node()*">
          <xsl:param name="node" as="node()"/><xsl:sequence select="$node, $node/* ! f:below(.)"/>
        </xsl:function>
        <xsl:template match="/r"><xsl:variable name="v" select="a"/>%s</xsl:template>
      </xsl:stylesheet>
      """;

  // N stands for nodes, T for texts, B for a truth value.
  private static final List<String> NODES =
      List.of(
          "a",
          "*",
          "$v",
          "$all",
          ".",
          "b",
          "@k",
          "..",
          "(%N, %N)",
          "%N/b",
          "%N/@k",
          "%N/..",
          "%N/(%N)",
          "%N ! (%N)",
          "(%N)[%B]",
          "(%N)[2]",
          "(%N)[last()]",
          "head(%N)",
          "(%N | %N)",
          "(if (%B) then %N else %N)",
          "(let $v := %N return %N)",
          "%N ! f:below(.)",
          "%N/text()",
          "map { 'a': %N, 'b': %T, 'c': 1 }?a",
          "(%N ! map { 'a': ., 'b': 2, 'c': 3 })?a",
          "[%N, %T]?1");
  private static final List<String> TEXTS =
      List.of(
          "'x'",
          "''",
          "()",
          "('1', 'x')",
          "string()",
          "name()",
          "string(position())",
          "data(@k)",
          "data(%N)",
          "(%T, %T)",
          "string-join(%T, '-')",
          "%N ! normalize-space()",
          "(%T)[.]",
          "head(%T)",
          "f:one(head(%N))",
          "%N ! (%T)",
          "string(count(%N))",
          "distinct-values(%T)",
          "(head(%T) || head(%T))",
          "string(%B)",
          "map { 'a': 'x', 'b': 'y' }?b");
  private static final List<String> TRUTHS =
      List.of(
          "exists(a)",
          "(position() = last())",
          "(position() > 1)",
          "(. = 'x')",
          "exists(%N)",
          "empty(%T)",
          "not(%N)",
          "boolean(head(%T))",
          "(%B and %B)",
          "(%B or %B)",
          "(%T = %T)",
          "(%N != %T)",
          "(head(%T) eq head(%T))",
          "(head(%N) ne 'x')",
          "(count(%N) > 1)");

  @Test
  void agreesOnRandomExpressions() throws SaxonApiException {
    var random = new Random(1);
    List<String> expressions =
        Stream.generate(() -> expand(random.nextBoolean() ? "%N" : "%T", 4, random))
            .filter(DirectEvaluationTest::compiles)
            .limit(600)
            .toList();

    List<String> direct = results(expressions, true);

    assertThat(direct).isEqualTo(results(expressions, false));
    assertThat(direct.stream().distinct()).hasSizeGreaterThan(100);
  }

  @Test
  void failsAsSaxonDoes() throws SaxonApiException {
    List<String> wrong =
        List.of(
            "f:one(a)",
            "f:either(a/@k, ())",
            "(a, b ! name()) ! b",
            "(map { 'a': . }, $all)?a",
            "map { 'a': a, 'a': b }",
            "boolean(a ! name())",
            "xs:integer(b)",
            "data($all ! (if (@k) then . else map { 'a': . }))");

    assertThat(wrong).allMatch(DirectEvaluationTest::compiles);
    assertThat(results(wrong, true))
        .isEqualTo(results(wrong, false))
        .allMatch(result -> result.startsWith("err:"));
  }

  @Test
  void whatIsNotNeededCannotFail() throws SaxonApiException {
    List<String> lazy =
        List.of(
            "f:either(c, f:one(a))",
            "let $x := f:one(a) return if (c) then c else ($x, $x)",
            "head((c, f:one(a)))",
            "head((c, b)[. = 'x' or xs:integer(.) = 1])");

    assertThat(results(lazy, true)).containsOnly("/Q{}r[1]/Q{}c[1]");
  }

  @Test
  void aLoopStopsAtTheDeadline() throws SaxonApiException {
    Xslt30Transformer run = compile("<xsl:sequence select='$all ! name()'/>", true, Duration.ZERO);

    assertThatThrownBy(() -> apply(run)).hasMessageContaining("not ready after 0 ms");
  }

  private static String expand(String form, int depth, Random random) {
    return Pattern.compile("%[NTB]")
        .matcher(form)
        .replaceAll(
            kind -> {
              List<String> forms =
                  kind.group().equals("%N") ? NODES : kind.group().equals("%T") ? TEXTS : TRUTHS;
              List<String> open =
                  forms.stream().filter(it -> depth > 0 == it.contains("%")).toList();
              String chosen = open.get(random.nextInt(open.size()));
              int below = depth - 1 - random.nextInt(2);
              return Matcher.quoteReplacement("(" + expand(chosen, below, random) + ")");
            });
  }

  private static boolean compiles(String expression) {
    try {
      compile(tried(expression), false, Duration.ZERO);
      return true;
    } catch (SaxonApiException staticError) {
      return false;
    }
  }

  private static String tried(String expression) {
    return """
        <xsl:try>
          <xsl:sequence select="string-join((%s) ! (if (. instance of node()) then path() else .), '|')"/>
          <xsl:catch select="$err:code || ' ' || replace($err:description, '. Found while .*', '')"/>
        </xsl:try>"""
        .formatted(expression);
  }

  private static List<String> results(List<String> expressions, boolean direct)
      throws SaxonApiException {
    String body = expressions.stream().map(it -> tried(it)).collect(Collectors.joining());
    return apply(compile(body, direct, Duration.ofMinutes(1)));
  }

  private static Xslt30Transformer compile(String body, boolean direct, Duration allowed)
      throws SaxonApiException {
    XsltCompiler compiler = SAXON.newXsltCompiler();
    compiler.setErrorReporter(error -> {});
    var parts = new CompiledParts(compiler);
    var source = new StreamSource(new StringReader(STYLESHEET.formatted(body)), "test:/a.xsl");
    Xslt30Transformer run = compiler.compile(source).load30();
    parts.finish(module -> direct);
    CompiledParts.prepare(run, RenderDeadline.after(allowed));
    run.setErrorReporter(error -> {});
    return run;
  }

  private static List<String> apply(Xslt30Transformer run) throws SaxonApiException {
    var document = SAXON.newDocumentBuilder().build(new StreamSource(new StringReader(XML)));
    run.setGlobalContextItem(document);
    return run.applyTemplates(document).stream().map(XdmItem::getStringValue).toList();
  }
}
