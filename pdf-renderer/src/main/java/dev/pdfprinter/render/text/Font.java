package dev.pdfprinter.render.text;

/** A face, and what must be done to it to imitate a bold or italic face that its family lacks. */
public record Font(Face face, boolean thickened, boolean slanted) {}
