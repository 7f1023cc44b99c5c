package dev.pdfprinter.bench.report;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** Says where PDF Printer's Java time goes. Samples of the peers are left out. */
public final class Profile {
  /** A sample belongs to the innermost frame that one of these names. */
  private static final Map<String, String> LIBRARIES =
      Map.of(
          "com.sun.org.apache.xerces.internal.impl.xs.", "XSD validation",
          "com.sun.org.apache.xerces.internal.impl.XML", "XML parsing",
          "net.sf.saxon.", "Saxon",
          "org.glassfish.jaxb.", "JAXB",
          "org.apache.fontbox.", "FontBox",
          "org.postgresql.", "JDBC driver",
          "org.eclipse.angus.", "Jakarta Mail",
          "jakarta.mail.", "Jakarta Mail");

  private Profile() {}

  /** Keeps the recording, and writes the shares beside it. */
  public static void summarise(Path recording, Path results, String benchmark) throws IOException {
    Map<String, Integer> samples = new HashMap<>();
    try (var file = new RecordingFile(recording)) {
      while (file.hasMoreEvents()) {
        partOf(file.readEvent()).ifPresent(part -> samples.merge(part, 1, Integer::sum));
      }
    }
    int total = samples.values().stream().mapToInt(count -> count).sum();
    var text = new StringBuilder(total + " samples of Java code\n");
    samples.entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .forEach(
            part ->
                text.append(
                    String.format(
                        Locale.ROOT,
                        "%5.1f%% %s%n",
                        100.0 * part.getValue() / total,
                        part.getKey())));
    System.out.print(text);
    Files.writeString(results.resolve(benchmark + ".profile"), text);
    Files.move(recording, results.resolve(benchmark + ".jfr"), REPLACE_EXISTING);
  }

  private static Optional<String> partOf(RecordedEvent event) {
    if (!event.getEventType().getName().equals("jdk.ExecutionSample")) {
      return Optional.empty();
    }
    List<String> classes =
        event.getStackTrace().getFrames().stream()
            .map(frame -> frame.getMethod().getType().getName())
            .toList();
    if (classes.stream().noneMatch(Profile::isOurs)) {
      return Optional.empty();
    }
    return classes.stream().map(Profile::partOf).flatMap(Optional::stream).findFirst();
  }

  private static Optional<String> partOf(String className) {
    if (isOurs(className)) {
      return Optional.of(className.replaceFirst("dev\\.pdfprinter\\.(\\w+\\.\\w+).*", "$1"));
    }
    return LIBRARIES.entrySet().stream()
        .filter(library -> className.startsWith(library.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static boolean isOurs(String className) {
    return className.startsWith("dev.pdfprinter.")
        && !className.startsWith("dev.pdfprinter.bench.")
        && !className.startsWith("dev.pdfprinter.testservers.");
  }
}
