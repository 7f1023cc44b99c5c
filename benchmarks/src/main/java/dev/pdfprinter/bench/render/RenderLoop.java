package dev.pdfprinter.bench.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pdfprinter.render.job.Renderer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Renders with whichever version is on its class path, so it uses only what the release has. */
final class RenderLoop {
  private RenderLoop() {}

  /**
   * Takes XML files, and writes each one's PDF beside it. For each number on its input, it then
   * renders them all again for so many milliseconds, and prints this thread's time for one.
   */
  public static void main(String[] files) throws IOException {
    Renderer renderer = Renderer.builder().build();
    List<String> documents = new ArrayList<>();
    for (String file : files) {
      String xml = Files.readString(Path.of(file));
      Files.write(Path.of(file + ".pdf"), renderer.render(xml, null).pdf());
      documents.add(xml);
    }
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    var input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String millis = input.readLine(); millis != null; millis = input.readLine()) {
      long length = Long.parseLong(millis) * 1_000_000;
      long start = threads.getCurrentThreadCpuTime();
      int rendered = 0;
      do {
        documents.forEach(xml -> renderer.render(xml, null).pdf());
        rendered += documents.size();
      } while (threads.getCurrentThreadCpuTime() - start < length);
      System.out.println((threads.getCurrentThreadCpuTime() - start) / 1e6 / rendered);
    }
  }
}
