package dev.pdfprinter.render.graphic;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Finds out which way up a photograph is. Cameras store the pixels as the sensor saw them. */
final class Exif {
  private static final int APP1 = 0xffe1;
  private static final int START_OF_SCAN = 0xffda;
  private static final int EXIF = 0x45786966;
  private static final int ORIENTATION = 0x112;
  private static final int UPRIGHT = 1;

  private Exif() {}

  /** From 1 to 8. */
  static int orientation(byte[] jpeg) {
    ByteBuffer file = ByteBuffer.wrap(jpeg);
    try {
      for (int at = 2; file.getChar(at) != START_OF_SCAN; at += 2 + file.getChar(at + 2)) {
        if (file.getChar(at) == APP1 && file.getInt(at + 4) == EXIF) {
          return inTiff(file.position(at + 10).slice());
        }
      }
      return UPRIGHT;
    } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
      // Viewers show a picture with broken metadata as it is stored.
      return UPRIGHT;
    }
  }

  private static int inTiff(ByteBuffer tiff) {
    tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    int directory = tiff.getInt(4);
    for (int i = 0; i < tiff.getChar(directory); i++) {
      int entry = directory + 2 + 12 * i;
      if (tiff.getChar(entry) == ORIENTATION) {
        int value = tiff.getChar(entry + 8);
        return value >= 1 && value <= 8 ? value : UPRIGHT;
      }
    }
    return UPRIGHT;
  }
}
