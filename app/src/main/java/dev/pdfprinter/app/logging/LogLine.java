package dev.pdfprinter.app.logging;

import static java.util.stream.Collectors.joining;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.LayoutBase;
import dev.pdfprinter.app.settings.Redactor;
import dev.pdfprinter.app.settings.Settings.LogFormat;
import dev.pdfprinter.app.terminal.Json;
import dev.pdfprinter.app.terminal.Terminal;
import dev.pdfprinter.app.terminal.Text;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Optional;

/** Formats an event. Only events start at the margin, so no message can pose as another event. */
final class LogLine extends LayoutBase<ILoggingEvent> {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSX").withZone(ZoneOffset.UTC);

  private final LogFormat format;
  private final Redactor redactor;

  LogLine(LogFormat format, Redactor redactor) {
    this.format = format;
    this.redactor = redactor;
  }

  @Override
  public String doLayout(ILoggingEvent event) {
    return (format == LogFormat.JSON ? json(event) : text(event)) + System.lineSeparator();
  }

  private String text(ILoggingEvent event) {
    return "%s%s %-5s [%s] %s%s"
        .formatted(
            Terminal.freshLine(),
            TIME.format(event.getInstant()),
            event.getLevel(),
            event.getThreadName(),
            Text.harmless(job(event).map(id -> "job " + id + ": ").orElse("") + message(event)),
            stackTrace(event).map(LogLine::indented).orElse(""));
  }

  private String json(ILoggingEvent event) {
    var line =
        Json.MAPPER
            .createObjectNode()
            .put("time", TIME.format(event.getInstant()))
            .put("level", event.getLevel().toString())
            .put("thread", event.getThreadName())
            .put("logger", event.getLoggerName())
            .put("message", message(event));
    job(event).ifPresent(id -> line.put("job", id));
    stackTrace(event).ifPresent(trace -> line.put("exception", trace));
    return line.toString();
  }

  private String message(ILoggingEvent event) {
    return redactor.redact(String.valueOf(event.getFormattedMessage()));
  }

  private Optional<String> stackTrace(ILoggingEvent event) {
    IThrowableProxy thrown = event.getThrowableProxy();
    return Optional.ofNullable(thrown).map(ThrowableProxyUtil::asString).map(redactor::redact);
  }

  private static Optional<String> job(ILoggingEvent event) {
    return Optional.ofNullable(event.getMDCPropertyMap().get("job"));
  }

  private static String indented(String trace) {
    return trace
        .lines()
        .map(line -> System.lineSeparator() + "    " + Text.harmless(line.replace("\t", "  ")))
        .collect(joining());
  }
}
