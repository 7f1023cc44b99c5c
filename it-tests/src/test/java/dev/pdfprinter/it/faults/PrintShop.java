package dev.pdfprinter.it.faults;

import dev.pdfprinter.it.faults.Evidence.Copy;
import dev.pdfprinter.it.faults.Evidence.Route;
import dev.pdfprinter.it.harness.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;

/** Asks for print runs, and reads whose pages they hold. */
final class PrintShop {
  private final World world;
  private final List<Path> files = new ArrayList<>();

  PrintShop(World world) {
    this.world = world;
  }

  Result print(Object... options) {
    Path file = world.sandbox.folder().resolve("print-" + files.size() + ".pdf");
    files.add(file);
    List<Object> words = new ArrayList<>(List.of("print", "-o", file));
    words.addAll(List.of(options));
    return world.sandbox.run(words.toArray());
  }

  /** Prints what still waits, and the runs that were recorded but never got their file. */
  void printTheRest() throws IOException, SQLException {
    List<String> had = new ArrayList<>();
    for (Path file : written()) {
      had.add(manifest(file).get(0).get("run"));
    }
    for (List<String> run :
        world.table.query("SELECT id FROM job_print_run WHERE written_at IS NULL")) {
      if (!had.contains(run.get(0))) {
        print("--run", run.get(0)).succeeded();
      }
    }
    print();
  }

  /** The pages say whose a piece is. The manifest says only where they are, and its digest. */
  List<Copy> copies() throws IOException {
    List<Copy> copies = new ArrayList<>();
    for (Path file : written()) {
      try (PDDocument document = Loader.loadPDF(file.toFile())) {
        var stripper = new PDFTextStripper();
        stripper.setPageEnd("\f");
        List<String> pages = List.of(stripper.getText(document).split("\f"));
        for (Map<String, String> piece : manifest(file)) {
          int first = Integer.parseInt(piece.get("first_page"));
          int last = Integer.parseInt(piece.get("last_page"));
          String text = String.join("\n", pages.subList(first - 1, last));
          String owner = String.join(" and ", Order.keysIn(text));
          copies.add(new Copy(owner + Order.ON_PAPER, Route.PAPER, piece.get("document_sha256")));
        }
      }
    }
    return copies;
  }

  private List<Path> written() {
    return files.stream().filter(Files::exists).toList();
  }

  /** No value here has a comma or a quote. */
  private static List<Map<String, String>> manifest(Path pdf) throws IOException {
    List<String> lines = Files.readAllLines(Path.of(pdf.toString().replaceFirst("pdf$", "csv")));
    String[] headings = lines.get(0).replace("\uFEFF", "").split(",");
    List<Map<String, String>> pieces = new ArrayList<>();
    for (String line : lines.subList(1, lines.size())) {
      String[] values = line.replace("\"", "").split(",", -1);
      Map<String, String> piece = new HashMap<>();
      for (int column = 0; column < headings.length; column++) {
        piece.put(headings[column], values[column]);
      }
      pieces.add(piece);
    }
    return pieces;
  }
}
