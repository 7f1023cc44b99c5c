package dev.pdfprinter.render.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Deflater;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.cos.ICOSVisitor;
import org.apache.pdfbox.pdfparser.xref.XReferenceEntry;
import org.apache.pdfbox.pdfwriter.COSWriter;

/**
 * PDFBox's writer, fed one object at a time. Saving a {@code PDDocument} needs every object in
 * memory at once, and a long tagged table has hundreds of thousands.
 */
final class PdfFile extends COSWriter implements AutoCloseable {
  private static final int OBJECTS_PER_STREAM = 500;

  /** Deflating less saves nothing worth its time. */
  private static final int LEAST_DEFLATED = 512;

  private static final long PACKED = 1L << 62;

  private final Bytes out;
  private final Deflater deflater = new Deflater(Deflater.BEST_SPEED);
  private final byte[] chunk = new byte[4096];
  private final Bytes packedIndex = new Bytes(256);
  private final Bytes packedObjects = new Bytes(1024);
  private int packedCount;
  private int packedStream;

  /** For each object its offset, or the flag PACKED, its stream's number and its index there. */
  private long[] locations = new long[64];

  private int count = 1;

  /** A reference to an object, which need not have been written yet. */
  static final class Ref extends COSBase {
    private final int number;

    Ref(int number) {
      this.number = number;
    }

    int number() {
      return number;
    }

    @Override
    public void accept(ICOSVisitor writer) throws IOException {
      ((PdfFile) writer).getStandardOutput().write((number + " 0 R").getBytes(ISO_8859_1));
    }
  }

  /** A value that is already written out. */
  static final class Syntax extends COSBase {
    private final byte[] bytes;

    Syntax(byte[] bytes) {
      this.bytes = bytes;
    }

    @Override
    public void accept(ICOSVisitor writer) throws IOException {
      ((PdfFile) writer).getStandardOutput().write(bytes);
    }
  }

  /** PDFBox's own stream would copy the data twice, through buffers made for the purpose. */
  private static final class Stream extends COSBase {
    private final Dict dictionary;
    private final byte[] data;

    Stream(Dict dictionary, byte[] data) {
      this.dictionary = dictionary;
      this.data = data;
    }

    @Override
    public void accept(ICOSVisitor writer) throws IOException {
      dictionary.cos().accept(writer);
      OutputStream out = ((PdfFile) writer).getStandardOutput();
      out.write("stream\n".getBytes(ISO_8859_1));
      out.write(data);
      out.write("\nendstream\n".getBytes(ISO_8859_1));
    }
  }

  PdfFile() {
    this(new Bytes(32 * 1024));
  }

  private PdfFile(Bytes out) {
    super(out);
    this.out = out;
    out.add("%PDF-1.7\n%\u00f6\u00e4\u00fc\u00df\n");
  }

  /** The number of an object that is written later. */
  int reserveNumber() {
    if (count == locations.length) {
      locations = Arrays.copyOf(locations, 2 * count);
    }
    return count++;
  }

  Ref reserve() {
    return new Ref(reserveNumber());
  }

  Ref add(Dict dictionary) {
    return put(reserve(), dictionary.cos());
  }

  Ref put(Ref ref, COSBase object) {
    locations[ref.number] = out.size();
    try {
      doWriteObject(new COSObjectKey(ref.number, 0), object);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return ref;
  }

  /** Adds a stream as it is. */
  Ref addStream(Dict dictionary, byte[] data) {
    return putStream(reserve(), dictionary, data);
  }

  Ref addDeflated(Dict dictionary, ByteBuffer data) {
    return putDeflated(reserve(), dictionary, data);
  }

  private Ref putDeflated(Ref ref, Dict dictionary, ByteBuffer data) {
    if (data.remaining() < LEAST_DEFLATED) {
      var bytes = new byte[data.remaining()];
      data.get(bytes);
      return putStream(ref, dictionary, bytes);
    }
    return putStream(ref, dictionary.name("Filter", "FlateDecode"), deflate(data));
  }

  private Ref putStream(Ref ref, Dict dictionary, byte[] data) {
    return put(ref, new Stream(dictionary.set("Length", data.length), data));
  }

  byte[] deflate(ByteBuffer data) {
    var result = new Bytes(data.remaining() / 3 + 16);
    deflater.setInput(data);
    deflater.finish();
    while (!deflater.finished()) {
      result.write(chunk, 0, deflater.deflate(chunk));
    }
    deflater.reset();
    return result.toArray();
  }

  /** Starts an object in a compressed object stream. The caller appends its syntax at once. */
  Bytes pack(int number) {
    if (packedCount == OBJECTS_PER_STREAM) {
      flushPacked();
    }
    if (packedCount == 0) {
      packedStream = reserveNumber();
    }
    packedIndex.integer(number).integer(packedObjects.size());
    locations[number] = PACKED | (long) packedStream << 16 | packedCount++;
    return packedObjects;
  }

  private void flushPacked() {
    if (packedCount > 0) {
      Dict dictionary = Dict.of("ObjStm").set("N", packedCount).set("First", packedIndex.size());
      putDeflated(new Ref(packedStream), dictionary, packedIndex.add(packedObjects).view());
      packedIndex.clear();
      packedObjects.clear();
      packedCount = 0;
    }
  }

  /** Ends the file. Its identifier is the digest of its content, so the same job gives the same. */
  byte[] finish(Ref catalog, Ref info) {
    flushPacked();
    var id = new COSString(Arrays.copyOf(sha256(out.view()), 16), true);
    Ref table = reserve();
    int start = out.size();
    locations[table.number] = start;
    var entries = ByteBuffer.allocate(7 * count).put((byte) 0).putInt(0).putChar('\uffff');
    for (int i = 1; i < count; i++) {
      long location = locations[i];
      boolean packed = location >= PACKED;
      entries
          .put((byte) (packed ? 2 : 1))
          .putInt((int) (packed ? location >> 16 : location))
          .putChar((char) (packed ? location : 0));
    }
    Dict trailer =
        Dict.of("XRef")
            .set("Size", count)
            .set("W", Dict.numbers(1, 4, 2))
            .set("Root", catalog)
            .set("Info", info)
            .set("ID", Dict.array(List.of(id, id)));
    putDeflated(table, trailer, entries.flip());
    return out.add("startxref\n" + start + "\n%%EOF\n").toArray();
  }

  private static byte[] sha256(ByteBuffer data) {
    try {
      var digest = MessageDigest.getInstance("SHA-256");
      digest.update(data);
      return digest.digest();
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }

  /** Offsets are kept in {@code locations}; the entry would keep the object in memory. */
  @Override
  protected void addXRefEntry(XReferenceEntry entry) {}

  @Override
  public void close() {
    deflater.end();
  }
}
