package dev.pdfprinter.render.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.graphic.ImageContent;
import dev.pdfprinter.render.graphic.Picture;
import dev.pdfprinter.render.layout.block.LayoutResources;
import dev.pdfprinter.render.layout.page.Area;
import dev.pdfprinter.render.layout.page.Canvas;
import dev.pdfprinter.render.layout.page.Mark;
import dev.pdfprinter.render.layout.page.Page;
import dev.pdfprinter.render.model.Document;
import dev.pdfprinter.render.model.Layouts;
import dev.pdfprinter.render.model.Place;
import dev.pdfprinter.render.style.StyleCache;
import dev.pdfprinter.render.svg.Svg;
import dev.pdfprinter.render.text.FontFolder;
import dev.pdfprinter.render.text.FontSet;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays out XML that a test has written out, and reads the result. */
final class Pages {
  /** Room for exactly ten lines of the default size, and about 35 characters. */
  static final String SMALL = "<page size='200 155' margin='10'/>";

  private Pages() {}

  static List<Page> of(Document document) {
    var fonts = new FontSet(Map.of(), FontFolder.of(null), false, new BitSet());
    var images = new HashMap<String, ImageContent>();
    var resources =
        new LayoutResources() {
          @Override
          public FontSet fonts() {
            return fonts;
          }

          @Override
          public ImageContent picture(String src, String base64, Place place) {
            byte[] file = Base64.getDecoder().decode(base64);
            return images.computeIfAbsent(
                base64,
                text ->
                    Svg.isSvg(file)
                        ? Svg.read(file, fonts, place, () -> {})
                        : new Picture(file, place));
          }

          @Override
          public void checkTime() {}
        };
    var pages = new ArrayList<Page>();
    Layout.pages(document, new StyleCache().of(document), resources, 5_000, pages::add);
    return pages;
  }

  static List<Page> of(String blocks) {
    return of(Layouts.section(blocks));
  }

  /** The marks in reading order, with those inside rotated content in its place. */
  static List<Mark> marks(Canvas canvas) {
    return canvas.marks().stream()
        .flatMap(
            mark ->
                mark instanceof Mark.Rotated rotated
                    ? marks(rotated.content()).stream()
                    : Stream.of(mark))
        .toList();
  }

  static List<Mark.Text> texts(Page page) {
    return marks(page.canvas()).stream()
        .filter(Mark.Text.class::isInstance)
        .map(Mark.Text.class::cast)
        .toList();
  }

  /** Each page's pieces of text, joined by bars. */
  static List<String> read(String blocks) {
    return read(of(blocks));
  }

  static List<String> read(List<Page> pages) {
    return pages.stream()
        .map(
            page ->
                texts(page).stream()
                    .map(text -> text.piece().text())
                    .collect(Collectors.joining("|")))
        .toList();
  }

  static Area areaOf(String text, Page page) {
    return texts(page).stream()
        .filter(mark -> mark.piece().text().equals(text))
        .findFirst()
        .orElseThrow()
        .area();
  }

  /** Lines that say their numbers, from 1. */
  static String lines(int count) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining("<br/>"));
  }

  static String failure(String blocks) {
    var failure = catchThrowableOfType(RenderException.class, () -> of(blocks));
    assertThat(failure).as("a failure").isNotNull();
    assertThat(failure.code()).isEqualTo(Code.RENDER_FAILED);
    return failure.getMessage();
  }
}
