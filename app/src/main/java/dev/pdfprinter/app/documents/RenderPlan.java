package dev.pdfprinter.app.documents;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Which XML file becomes which PDF. */
public final class RenderPlan {
  /** Standard input, or standard output. */
  public static final Path STREAM = Path.of("-");

  /** One file to render. */
  public record Step(Path xml, Path pdf) {}

  private RenderPlan() {}

  /**
   * Pairs each input with its output. A folder stands for the XML files in it.
   *
   * @param output as it was typed, since a slash at its end says that it is a folder
   * @throws IllegalArgumentException with a sentence, if several inputs would share one file
   */
  public static List<Step> of(List<Path> inputs, String output) throws IOException {
    var files = new ArrayList<Path>();
    for (Path input : inputs) {
      files.addAll(Files.isDirectory(input) ? xmlFilesIn(input) : List.of(input));
    }
    Path target = Path.of(output);
    if (Files.isDirectory(target) || output.endsWith("/") || !namesAFile(target)) {
      return files.stream()
          .map(xml -> new Step(xml, target.resolve(pdfName(xml)).normalize()))
          .toList();
    }
    if (files.size() > 1) {
      throw new IllegalArgumentException(
          "%d documents cannot all go to %s. Give -o a folder.".formatted(files.size(), output));
    }
    return files.stream().map(xml -> new Step(xml, target)).toList();
  }

  private static boolean namesAFile(Path target) {
    return target.equals(STREAM) || Files.exists(target) || hasEnding(target, ".pdf");
  }

  private static List<Path> xmlFilesIn(Path folder) throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      List<Path> files =
          all.filter(file -> hasEnding(file, ".xml") && !hasEnding(file, ".data.xml"))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new IllegalArgumentException(folder + " holds no .xml file.");
      }
      return files;
    }
  }

  private static String pdfName(Path xml) {
    String name = xml.equals(STREAM) ? "document" : xml.getFileName().toString();
    return name.replaceFirst("(?i)\\.xml$", "") + ".pdf";
  }

  private static boolean hasEnding(Path file, String ending) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
