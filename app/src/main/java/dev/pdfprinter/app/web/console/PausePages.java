package dev.pdfprinter.app.web.console;

import dev.pdfprinter.app.operations.OperationException;
import dev.pdfprinter.app.operations.Operations;
import dev.pdfprinter.app.operations.PauseScope;
import dev.pdfprinter.app.report.Phrases;
import dev.pdfprinter.app.web.access.Caller;
import dev.pdfprinter.app.web.access.Route;
import dev.pdfprinter.app.web.exchange.ParameterFormats;
import dev.pdfprinter.app.web.exchange.Parameters;
import dev.pdfprinter.app.web.monitoring.QueueStatistics;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The buttons that pause and resume. */
record PausePages(Operations operations, QueueStatistics readings) {
  List<Route> routes() {
    return List.of(Route.post("/pause", this::pause), Route.post("/resume", this::resume));
  }

  private void pause(Context http) {
    Parameters form = form(http);
    String typed = form.text("batch");
    String batch = typed == null ? null : operations.batchNames().meantBy(typed);
    PauseScope scope = scope(form);
    String notice =
        operations.pauses().pause(batch, scope, Caller.of(http).name())
            ? "Paused " + Phrases.held(batch, scope.name()) + "."
            : "That had been done already.";
    if (batch != null) {
      notice += " " + Phrases.progress(operations.overviews().batch(batch));
    }
    leave(http, batch, notice);
  }

  private void resume(Context http) {
    Parameters form = form(http);
    String batch = form.text("batch");
    PauseScope scope = scope(form);
    Instant pausedAt = form.get("paused_at", ParameterFormats.INSTANT);
    String notice;
    try {
      notice =
          operations.pauses().resume(batch, scope, pausedAt, Caller.of(http).name())
              ? "Resumed " + Phrases.held(batch, scope.name()) + "."
              : "That had been done already.";
    } catch (OperationException refusal) {
      if (refusal.kind() != OperationException.Kind.CONFLICT) {
        throw refusal;
      }
      notice = String.valueOf(refusal.getMessage());
    }
    leave(http, batch, notice);
  }

  /** A blank batch would be the whole queue. */
  private static Parameters form(Context http) {
    return Parameters.ofForm(http).noneBlank();
  }

  private static PauseScope scope(Parameters form) {
    return Objects.requireNonNullElse(form.get("scope", ParameterFormats.SCOPE), PauseScope.ALL);
  }

  private void leave(Context http, @Nullable String batch, String notice) {
    readings.forget();
    PageRenderer.leave(http, Links.batch(batch), notice);
  }
}
