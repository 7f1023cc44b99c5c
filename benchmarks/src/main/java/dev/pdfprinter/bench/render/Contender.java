package dev.pdfprinter.bench.render;

/** A renderer that is set up, under the name that the results give it. */
record Contender(String name, Printing printing) {
  interface Printing {
    byte[] pdfOf(Invoice invoice) throws Exception;
  }

  @Override
  public String toString() {
    return name;
  }
}
