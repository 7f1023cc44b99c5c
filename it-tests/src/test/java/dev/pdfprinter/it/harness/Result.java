package dev.pdfprinter.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.pdfprinter.app.terminal.Json;
import java.util.List;

/** How a process ended. After a signal, the status is 128 plus the signal's number. */
public record Result(List<String> command, int status, String out, String err) {
  /** Fails the test, showing all output, unless the status is 0. */
  public Result succeeded() {
    return exitedWith(0);
  }

  /** Fails the test, showing all output, unless the status is this one. */
  public Result exitedWith(int expected) {
    assertThat(status).as("exit status of %s%n%s%s", command, out, err).isEqualTo(expected);
    return this;
  }

  public List<String> lines() {
    return out.lines().toList();
  }

  public JsonNode json() {
    try {
      return Json.MAPPER.readTree(out);
    } catch (JsonProcessingException e) {
      throw new AssertionError(command + " printed no JSON:\n" + out + err, e);
    }
  }
}
