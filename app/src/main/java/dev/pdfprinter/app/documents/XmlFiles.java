package dev.pdfprinter.app.documents;

import dev.pdfprinter.render.input.XmlText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The XML files that a command line names. */
public final class XmlFiles {
  /** Standard input, or standard output. */
  public static final Path STREAM = Path.of("-");

  private XmlFiles() {}

  /**
   * Replaces each folder by the XML files in it.
   *
   * @throws IllegalArgumentException with a sentence, if a folder has none
   */
  public static List<Path> expand(List<Path> inputs) throws IOException {
    var files = new ArrayList<Path>();
    for (Path input : inputs) {
      files.addAll(Files.isDirectory(input) ? xmlFilesIn(input) : List.of(input));
    }
    return files;
  }

  /** Reads a file, or standard input for {@link #STREAM}, in whatever encoding it was saved. */
  public static String read(Path file, InputStream standardInput, long limit) throws IOException {
    if (file.equals(STREAM)) {
      return XmlText.read(standardInput, limit);
    }
    try (InputStream in = Files.newInputStream(file)) {
      return XmlText.read(in, limit);
    }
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

  static boolean hasEnding(Path file, String ending) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
