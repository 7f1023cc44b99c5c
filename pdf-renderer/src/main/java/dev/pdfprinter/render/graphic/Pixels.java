package dev.pdfprinter.render.graphic;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.zip.DeflaterOutputStream;
import org.jspecify.annotations.Nullable;

/** An image's data as a PDF holds it: a JPEG file, or deflated rows of 8-bit samples. */
public final class Pixels {
  private final int width;
  private final int height;
  private final boolean gray;
  private final boolean jpeg;
  private final byte[] data;
  private final @Nullable Pixels opacity;

  private Pixels(
      int width, int height, boolean gray, boolean jpeg, byte[] data, @Nullable Pixels opacity) {
    this.width = width;
    this.height = height;
    this.gray = gray;
    this.jpeg = jpeg;
    this.data = data;
    this.opacity = opacity;
  }

  static Pixels ofJpeg(byte[] file, int width, int height, boolean gray) {
    return new Pixels(width, height, gray, true, file, null);
  }

  static Pixels of(BufferedImage image) throws IOException {
    int width = image.getWidth();
    var color = new ByteArrayOutputStream();
    var alpha = new ByteArrayOutputStream();
    int allAlpha = 0xff;
    try (var colorOut = new DeflaterOutputStream(color);
        var alphaOut = new DeflaterOutputStream(alpha)) {
      var colorRow = new byte[3 * width];
      var alphaRow = new byte[width];
      for (int y = 0; y < image.getHeight(); y++) {
        int[] row = argbRow(image, y);
        for (int x = 0; x < width; x++) {
          alphaRow[x] = (byte) (row[x] >> 24);
          colorRow[3 * x] = (byte) (row[x] >> 16);
          colorRow[3 * x + 1] = (byte) (row[x] >> 8);
          colorRow[3 * x + 2] = (byte) row[x];
          allAlpha &= alphaRow[x];
        }
        colorOut.write(colorRow);
        alphaOut.write(alphaRow);
      }
    }
    Pixels opacity =
        allAlpha == 0xff
            ? null
            : new Pixels(width, image.getHeight(), true, false, alpha.toByteArray(), null);
    return new Pixels(width, image.getHeight(), false, false, color.toByteArray(), opacity);
  }

  /** Reads the samples themselves: {@code getRGB} takes grey for linear, and brightens it. */
  private static int[] argbRow(BufferedImage image, int y) {
    int width = image.getWidth();
    int[] samples = image.getRaster().getPixels(0, y, width, 1, (int[]) null);
    var row = new int[width];
    if (image.getColorModel() instanceof IndexColorModel palette) {
      Arrays.setAll(row, x -> palette.getRGB(samples[x]));
      return row;
    }
    int bands = image.getRaster().getNumBands();
    int shift = image.getColorModel().getComponentSize(0) - 8;
    int step = bands < 3 ? 0 : 1;
    for (int x = 0, at = 0; x < width; x++, at += bands) {
      int alpha = bands % 2 == 0 ? samples[at + bands - 1] >> shift : 0xff;
      row[x] =
          alpha << 24
              | (samples[at] >> shift) << 16
              | (samples[at + step] >> shift) << 8
              | (samples[at + 2 * step] >> shift);
    }
    return row;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** One sample a pixel, and otherwise red, green and blue. */
  public boolean isGray() {
    return gray;
  }

  public boolean isJpeg() {
    return jpeg;
  }

  public byte[] data() {
    return data;
  }

  /** The alpha channel, unless the image is opaque. */
  public @Nullable Pixels opacity() {
    return opacity;
  }
}
