package dev.pdfprinter.queue.progress;

import dev.pdfprinter.queue.Effect;
import dev.pdfprinter.queue.EffectState;
import dev.pdfprinter.queue.claim.ClaimToken;
import dev.pdfprinter.queue.database.Width;
import dev.pdfprinter.queue.lease.WorkerFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps each acceptance in the worker's file until it is committed, so that a kill meanwhile leaves
 * no doubt. A record that is lost or damaged leaves the doubt that there would have been anyway.
 *
 * <p>Refusals are left out. The same try may mark a refused address again, and the old refusal
 * would then clear the new mark.
 */
public final class ReplyLog {
  private static final Logger LOG = LoggerFactory.getLogger(ReplyLog.class);

  /** Each record begins with its length and its checksum. */
  private static final int HEAD = 2 * Integer.BYTES;

  private final WorkerFile file;
  private final Map<CompletableFuture<Boolean>, byte[]> uncommitted = new LinkedHashMap<>();
  private boolean warned;

  public ReplyLog(WorkerFile file) {
    this.file = file;
  }

  /** Call it before the update is submitted. */
  void add(JobUpdate update) {
    try {
      var records = new ByteArrayOutputStream(512);
      for (Effect effect : update.effects.values()) {
        if (effect.state() == EffectState.SENT) {
          records.write(encode(update, effect));
        }
      }
      if (records.size() > 0) {
        var committed = new CompletableFuture<Boolean>();
        update.waiters.add(committed);
        append(committed, records.toByteArray());
      }
    } catch (IOException failure) {
      warnOnce(failure);
    }
  }

  private synchronized void append(CompletableFuture<Boolean> committed, byte[] records)
      throws IOException {
    uncommitted.put(committed, records);
    file.append(records);
  }

  /** Removes what the database has by now, for the records hold addresses. */
  public synchronized void trim() {
    if (uncommitted.keySet().removeIf(CompletableFuture::isDone)) {
      var rest = new ByteArrayOutputStream();
      uncommitted.values().forEach(rest::writeBytes);
      try {
        file.replace(rest.toByteArray());
      } catch (IOException failure) {
        warnOnce(failure);
      }
    }
  }

  private synchronized void warnOnce(IOException failure) {
    if (!warned) {
      warned = true;
      LOG.warn("The worker cannot write its file, so a kill may leave more in doubt.", failure);
    }
  }

  /** The updates that record the acceptances in another worker's file. They may be repeated. */
  public static List<JobUpdate> read(WorkerFile file) throws IOException {
    Map<ClaimToken, JobUpdate> updates = new LinkedHashMap<>();
    for (ByteBuffer rest = ByteBuffer.wrap(file.read()); rest.remaining() > HEAD; ) {
      int length = rest.getInt();
      int checksum = rest.getInt();
      if (length <= 0 || length > rest.remaining()) {
        break;
      }
      var fields = new byte[length];
      rest.get(fields);
      if (checksumOf(fields) != checksum) {
        break;
      }
      JobUpdate update = decode(fields);
      updates.merge(update.token, update, JobUpdate::absorb);
    }
    return new ArrayList<>(updates.values());
  }

  private static byte[] encode(JobUpdate update, Effect effect) throws IOException {
    var bytes = new ByteArrayOutputStream(512);
    var out = new DataOutputStream(bytes);
    out.writeLong(update.token.jobId());
    out.writeLong(update.token.value());
    out.writeUTF(update.thread);
    out.writeUTF(effect.address());
    writeNullable(out, effect.messageId());
    writeNullable(out, Width.MESSAGE.fitOrNull(effect.reply()));
    writeNullable(out, effect.relayId());
    writeNullable(out, effect.digest());
    out.writeUTF(effect.scope());
    byte[] fields = bytes.toByteArray();
    return ByteBuffer.allocate(HEAD + fields.length)
        .putInt(fields.length)
        .putInt(checksumOf(fields))
        .put(fields)
        .array();
  }

  private static JobUpdate decode(byte[] fields) throws IOException {
    var in = new DataInputStream(new ByteArrayInputStream(fields));
    var update = new JobUpdate(new ClaimToken(in.readLong(), in.readLong()), in.readUTF());
    var effect =
        new Effect(
            in.readUTF(),
            EffectState.SENT,
            readNullable(in),
            readNullable(in),
            readNullable(in),
            readNullable(in),
            in.readUTF());
    return update.effects(List.of(effect));
  }

  private static void writeNullable(DataOutputStream out, @Nullable String text)
      throws IOException {
    out.writeBoolean(text != null);
    if (text != null) {
      out.writeUTF(text);
    }
  }

  private static @Nullable String readNullable(DataInputStream in) throws IOException {
    return in.readBoolean() ? in.readUTF() : null;
  }

  private static int checksumOf(byte[] fields) {
    var crc = new CRC32();
    crc.update(fields);
    return (int) crc.getValue();
  }
}
