package dev.pdfprinter.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** A Markdown file of the project. */
record ManualPage(Path file) {
  /** The README and everything under docs/. */
  static List<ManualPage> all() throws IOException {
    try (Stream<Path> docs = Files.walk(Path.of("../docs"))) {
      return Stream.concat(Stream.of(Path.of("../README.md")).filter(Files::exists), docs.sorted())
          .filter(file -> file.toString().endsWith(".md"))
          .map(ManualPage::new)
          .toList();
    }
  }

  List<String> links() {
    return Stream.concat(
            nodes(Link.class).map(Link::getDestination),
            nodes(Image.class).map(Image::getDestination))
        .toList();
  }

  /** The headings, as GitHub spells them after a #. */
  List<String> anchors() {
    var plain = TextContentRenderer.builder().build();
    return nodes(Heading.class)
        .map(heading -> plain.render(heading).strip().toLowerCase(Locale.ROOT))
        .map(title -> title.replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-'))
        .toList();
  }

  /** The lines of the code blocks, with continued lines joined. */
  List<String> codeLines() {
    return Stream.concat(
            nodes(FencedCodeBlock.class).map(FencedCodeBlock::getLiteral),
            nodes(IndentedCodeBlock.class).map(IndentedCodeBlock::getLiteral))
        .flatMap(block -> block.replace("\\\n", " ").lines())
        .toList();
  }

  List<String> codeInText() {
    return nodes(Code.class).map(Code::getLiteral).toList();
  }

  private <T extends Node> Stream<T> nodes(Class<T> type) {
    try {
      Node page = Parser.builder().build().parse(Files.readString(file));
      return withDescendants(page).filter(type::isInstance).map(type::cast);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Stream<Node> withDescendants(Node node) {
    Stream<Node> children = Stream.iterate(node.getFirstChild(), n -> n != null, Node::getNext);
    return Stream.concat(Stream.of(node), children.flatMap(ManualPage::withDescendants));
  }
}
