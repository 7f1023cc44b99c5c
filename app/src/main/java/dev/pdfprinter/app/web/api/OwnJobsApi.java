package dev.pdfprinter.app.web.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.settings.Role;
import dev.pdfprinter.app.terminal.Json;
import dev.pdfprinter.app.web.access.Caller;
import dev.pdfprinter.app.web.access.Route;
import dev.pdfprinter.app.web.exchange.Downloads;
import dev.pdfprinter.app.web.exchange.ParameterFormats;
import dev.pdfprinter.app.web.exchange.Parameters;
import dev.pdfprinter.app.web.exchange.Problem;
import dev.pdfprinter.queue.ErrorCode;
import dev.pdfprinter.queue.database.Width;
import dev.pdfprinter.queue.operator.search.JobRow;
import dev.pdfprinter.queue.submit.JobOwners;
import dev.pdfprinter.queue.submit.NewJob;
import dev.pdfprinter.queue.submit.Producer;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the role {@code submit} gets in place of the operator's answers: its own jobs, and no sign
 * of any other. A job comes without its history, in which an outage may quote another job.
 */
public record OwnJobsApi(JobOwners owners, Operations operations, Downloads downloads) {
  public List<Route> routes() {
    return List.of(
        Route.get("/api/jobs", this::list).needs(Role.SUBMIT),
        Route.get("/api/jobs/{id}", this::one).needs(Role.SUBMIT),
        Route.get("/api/jobs/{id}/pdf", this::pdf).needs(Role.SUBMIT));
  }

  /**
   * A submitter has keys of its own, so that it can neither find nor block another's job by one.
   */
  static @Nullable String storedKey(Caller caller, @Nullable String key) {
    if (key == null) {
      return null;
    }
    int room = Width.LABEL.characters() - prefix(caller).length();
    if (key.length() > room) {
      throw new Problem(
          400,
          "dedupe_key holds %d characters, and this value has %d. Shorten it."
              .formatted(room, key.length()));
    }
    return prefix(caller) + key;
  }

  /** The job, with its key as the caller gave it. */
  static JsonNode asSeenBy(Caller caller, JobRow job) {
    ObjectNode json = Json.MAPPER.valueToTree(job);
    if (caller.role() == Role.SUBMIT && ErrorCode.DUPLICATE.name().equals(job.errorCode())) {
      // The stored message names the earlier job, which may be another's.
      json.put(
          "error_message",
          "The queue has had this document, or part of this file, before. To send it again, submit it with a new dedupe_key.");
    }
    String key = job.dedupeKey();
    return key != null && key.startsWith(prefix(caller))
        ? json.put("dedupe_key", key.substring(prefix(caller).length()))
        : json;
  }

  private static String prefix(Caller caller) {
    return caller.role() == Role.SUBMIT ? caller.name() + ":" : "";
  }

  Producer.Submitted enqueue(Caller caller, NewJob job) {
    Producer.Submitted submitted = owners.enqueue(caller.name(), job);
    // Only a producer that writes the prefix itself can have taken the key.
    if (submitted.repeated()
        && caller.role() == Role.SUBMIT
        && !owners.owns(caller.name(), submitted.id())) {
      throw new Problem(
          409, "This key cannot be used, and no job was added. Ask the queue's operator.");
    }
    return submitted;
  }

  private void list(Context http) {
    Caller caller = Caller.of(http);
    Parameters query =
        Parameters.ofQuery(http)
            .only(List.of("status", "batch", "parent", "below", "limit"))
            .noneBlank();
    int size = query.pageSize();
    var choice =
        new JobOwners.Choice(
            Set.copyOf(query.all("status", ParameterFormats.STATUS)),
            query.text("batch"),
            query.get("parent", ParameterFormats.ID),
            query.get("below", ParameterFormats.ID));
    List<Long> ids = owners.newest(caller.name(), choice, size + 1);
    ObjectNode page = Json.MAPPER.createObjectNode();
    var jobs = page.putArray("jobs");
    operations.search().inQueue(ids.subList(0, Math.min(size, ids.size()))).stream()
        .sorted(Comparator.comparingLong(JobRow::id).reversed())
        .forEach(job -> jobs.add(asSeenBy(caller, job)));
    JsonReplies.json(http, page.put("next", ids.size() > size ? ids.get(size - 1) : null));
  }

  private void one(Context http) {
    JsonReplies.json(http, asSeenBy(Caller.of(http), operations.jobs().row(ownId(http))));
  }

  private void pdf(Context http) throws IOException {
    ownId(http);
    downloads.pdf(http);
  }

  /** Another's job gets the answer of one that does not exist. */
  private long ownId(Context http) {
    long id = Parameters.jobId(http);
    if (!owners.owns(Caller.of(http).name(), id)) {
      throw new Problem(404, "There is no job " + id + " among yours.");
    }
    return id;
  }
}
