package dev.pdfprinter.render.text;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The operator's fonts, for characters that a document's own fonts lack. Nothing is read until such
 * a character turns up, and a file added later is found without a restart. Thread-safe.
 */
public final class FontFolder {
  private static final int LAST_CHARACTER = 0x3ffff;

  private final @Nullable Path folder;
  private final Map<Path, Entry> entries = new HashMap<>();

  /** What a file offers. Its face takes memory only once it has been chosen. */
  private record Entry(LazyFace face, BitSet characters, boolean bold, boolean italic, long size) {}

  private FontFolder(@Nullable Path folder) {
    this.folder = folder;
  }

  /** The .ttf and .ttc files in the folder and below it. The folder need not exist. */
  public static FontFolder of(@Nullable Path folder) {
    return new FontFolder(folder);
  }

  /** The bytes of the font with this file name, or this path inside the folder. */
  public Optional<byte[]> read(String name) throws IOException {
    for (Path file : files()) {
      if (file.toString().replace('\\', '/').endsWith("/" + name)) {
        return Optional.of(Files.readAllBytes(file));
      }
    }
    return Optional.empty();
  }

  /** The font files there are now, in the order of their names. */
  List<Path> files() {
    if (folder == null || !Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files.filter(FontFolder::isFont).sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      throw new RenderException(
          Code.RENDER_FAILED,
          "The font folder %s cannot be read (%s). Check its permissions.".formatted(folder, e),
          e);
    }
  }

  /** The first of the files that has all of the characters, by preference in the wanted style. */
  synchronized @Nullable Font find(
      List<Path> files, int[] characters, boolean bold, boolean italic) {
    Entry best = null;
    int bestDistance = Integer.MAX_VALUE;
    for (int i = 0; i < files.size() && bestDistance > 0; i++) {
      Entry entry = entry(files.get(i));
      int distance = distance(entry.bold(), bold) + distance(entry.italic(), italic);
      if (distance < bestDistance && Arrays.stream(characters).allMatch(entry.characters()::get)) {
        best = entry;
        bestDistance = distance;
      }
    }
    return best == null
        ? null
        : new Font(best.face().get(), bold && !best.bold(), italic && !best.italic());
  }

  /** A missing trait can be imitated; an unwanted one cannot be taken away. */
  private static int distance(boolean has, boolean wanted) {
    return has == wanted ? 0 : has ? 3 : 1;
  }

  private Entry entry(Path file) {
    Entry entry = entries.get(file);
    // A file that could not be parsed may have been in the middle of being copied.
    if (entry == null || (entry.characters().isEmpty() && entry.size() != file.toFile().length())) {
      entry = examine(file);
      entries.put(file, entry);
    }
    return entry;
  }

  private static Entry examine(Path file) {
    long size = file.toFile().length();
    var lazy = new LazyFace(file.toString(), () -> Files.readAllBytes(file));
    var characters = new BitSet();
    try {
      Face face = lazy.parse();
      IntStream.rangeClosed(0, LAST_CHARACTER).filter(face::draws).forEach(characters::set);
      return new Entry(
          lazy, characters, face.description().bold(), face.description().italic(), size);
    } catch (RenderException e) {
      LoggerFactory.getLogger(FontFolder.class).warn("{}", e.getMessage());
      return new Entry(lazy, characters, false, false, size);
    }
  }

  private static boolean isFont(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return (name.endsWith(".ttf") || name.endsWith(".ttc")) && Files.isRegularFile(file);
  }
}
