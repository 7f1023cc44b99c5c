package dev.pdfprinter.queue.claim;

import dev.pdfprinter.queue.Checkpoint;
import dev.pdfprinter.queue.Effect;
import dev.pdfprinter.queue.lane.Lane;
import dev.pdfprinter.queue.pause.PausesInForce;
import dev.pdfprinter.queue.timing.Moment;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job as it was just after its claim.
 *
 * @param leaseTerm the worker's lease when it claimed the job
 * @param countedAddresses how many effects the lane's rate has counted for it
 * @param content null if it is large, and so is read only when the handler asks
 * @param triedBefore whether some worker has entered a stage of it
 * @param checkpointKey the fingerprint of what the checkpoint was made from
 * @param documentPath the latest stored document, even if its checkpoint was dropped
 * @param sentDigest that document's digest, if some address has it or may have it
 */
public record Claim(
    ClaimToken token,
    long leaseTerm,
    Moment claimedAt,
    Lane lane,
    int priority,
    int countedAddresses,
    PausesInForce pauses,
    @Nullable String docType,
    @Nullable String recipients,
    @Nullable String dedupeKey,
    @Nullable String batch,
    @Nullable Long parentId,
    Instant createdAt,
    long contentSize,
    @Nullable String content,
    int attempt,
    int lostLeases,
    boolean triedBefore,
    @Nullable String checkpointKey,
    @Nullable Checkpoint checkpoint,
    @Nullable String documentPath,
    @Nullable String sentDigest,
    List<Effect> effects) {

  public Claim {
    effects = List.copyOf(effects);
  }

  public long jobId() {
    return token.jobId();
  }

  /** Leaves out the document. */
  @Override
  public String toString() {
    return "Claim[" + token + "]";
  }
}
