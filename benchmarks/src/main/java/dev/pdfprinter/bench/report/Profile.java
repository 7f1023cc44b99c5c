package dev.pdfprinter.bench.report;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Where a process's processor time went, the kernel's and the compiler's included. */
final class Profile {
  private static final String OURS = "dev.pdfprinter.";

  /** A sample belongs to the innermost frame that is ours, or that one of these starts. */
  private static final Map<String, String> PARTS =
      Map.ofEntries(
          Map.entry("com.sun.org.apache.xerces.internal.impl.xs.", "XSD validation"),
          Map.entry("com.sun.org.apache.xerces.internal.impl.XML", "XML parsing"),
          Map.entry("org.apache.xerces.impl.xs.", "XSD validation"),
          Map.entry("org.apache.xerces.impl.XML", "XML parsing"),
          Map.entry("com.ctc.wstx.", "XML parsing"),
          Map.entry("net.sf.saxon.", "Saxon"),
          Map.entry("com.google.zxing.", "ZXing"),
          Map.entry("org.apache.fontbox.", "FontBox"),
          Map.entry("org.apache.pdfbox.", "PDFBox"),
          Map.entry("com.openhtmltopdf.", "openhtmltopdf"),
          Map.entry("org.bouncycastle.", "Bouncy Castle"),
          Map.entry("sun.security.rsa.", "RSA"),
          Map.entry("sun.security.provider.", "Digests"),
          Map.entry("com.sun.crypto.", "Ciphers"),
          Map.entry("java.util.zip.Deflater", "Compression"),
          Map.entry("sun.nio.fs.", "Files"),
          Map.entry("sun.nio.ch.FileChannelImpl", "Files"),
          Map.entry("org.postgresql.", "JDBC driver"),
          Map.entry("org.eclipse.angus.", "Jakarta Mail"),
          Map.entry("jakarta.mail.", "Jakarta Mail"),
          Map.entry("CompileBroker::", "Java's compiler"),
          Map.entry("GangWorker::", "Garbage collection"),
          Map.entry("WorkerThread::", "Garbage collection"),
          Map.entry("GCTaskThread::", "Garbage collection"),
          Map.entry("ConcurrentGCThread::", "Garbage collection"),
          Map.entry("VMThread::", "Garbage collection"));

  private final Map<String, Long> parts = new HashMap<>();
  private final Map<String, Long> callers = new HashMap<>();
  private final Map<String, Long> methods = new HashMap<>();
  private long total;

  /** From collapsed stacks: each line has its frames, outermost first, and then a count. */
  Profile(List<String> stacks) {
    for (String stack : stacks) {
      int space = stack.lastIndexOf(' ');
      long count = Long.parseLong(stack.substring(space + 1));
      String[] frames = stack.substring(0, space).replace('/', '.').split(";", 0);
      total += count;
      parts.merge(innermost(frames, Profile::partOf), count, Long::sum);
      callers.merge(innermost(frames, Profile::ourClassOf), count, Long::sum);
      methods.merge(frames[frames.length - 1], count, Long::sum);
    }
  }

  /** The larger parts, in one line. */
  String summary() {
    return largest(parts, 14).stream()
        .map(part -> "%s %d%%".formatted(part.getKey(), Math.round(share(part))))
        .collect(Collectors.joining(", "));
  }

  String details() {
    return total
        + " samples\n"
        + table("Parts", parts)
        + table("PDF Printer's classes, with the libraries that they call", callers)
        + table("Methods, by themselves", methods);
  }

  private String table(String title, Map<String, Long> counts) {
    return largest(counts, 30).stream()
        .map(row -> String.format(Locale.ROOT, "%5.1f%% %s%n", share(row), row.getKey()))
        .collect(Collectors.joining("", "\n" + title + "\n", ""));
  }

  private double share(Map.Entry<String, Long> row) {
    return 100.0 * row.getValue() / total;
  }

  private static List<Map.Entry<String, Long>> largest(Map<String, Long> counts, int limit) {
    return counts.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(limit)
        .toList();
  }

  private static String innermost(String[] frames, Function<String, Optional<String>> naming) {
    for (int depth = frames.length - 1; depth >= 0; depth--) {
      Optional<String> name = naming.apply(frames[depth]);
      if (name.isPresent()) {
        return name.get();
      }
    }
    return "Other";
  }

  private static Optional<String> partOf(String frame) {
    return ourClassOf(frame)
        .map(name -> name.substring(0, name.lastIndexOf('.')))
        .or(
            () ->
                PARTS.entrySet().stream()
                    .filter(part -> frame.startsWith(part.getKey()))
                    .map(Map.Entry::getValue)
                    .findFirst());
  }

  private static Optional<String> ourClassOf(String frame) {
    return frame.startsWith(OURS)
        ? Optional.of(frame.substring(OURS.length()).replaceFirst("(\\.[A-Z]\\w*).*", "$1"))
        : Optional.empty();
  }
}
