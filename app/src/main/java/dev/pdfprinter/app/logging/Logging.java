package dev.pdfprinter.app.logging;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.spi.ContextAwareBase;
import dev.pdfprinter.app.settings.Redactor;
import dev.pdfprinter.app.settings.Settings;
import dev.pdfprinter.app.settings.Settings.LogFormat;
import java.util.List;
import org.slf4j.LoggerFactory;
import org.slf4j.bridge.SLF4JBridgeHandler;

/** Sets Logback up in code, which starts faster than its XML does. */
public final class Logging extends ContextAwareBase implements Configurator {
  /** Libraries that warn of what the program reports itself, in better words, or of nothing. */
  private static final List<String> NOISY =
      List.of(
          "com.zaxxer.hikari",
          "org.flywaydb",
          "org.eclipse.jetty",
          "org.mariadb.jdbc",
          "com.microsoft.sqlserver",
          "org.apache.fontbox",
          "org.apache.commons.vfs2",
          "com.icegreen.greenmail");

  /** Called by Logback when the first logger is made, perhaps before the settings are read. */
  @Override
  public ExecutionStatus configure(LoggerContext loggers) {
    install(loggers, Level.INFO, new LogLine(LogFormat.TEXT, Redactor.NONE));
    return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
  }

  /** Logs from now on as the settings say, and without their secrets. */
  public static void apply(Settings settings) {
    install(
        (LoggerContext) LoggerFactory.getILoggerFactory(),
        Level.convertAnSLF4JLevel(settings.log().level()),
        new LogLine(settings.log().format(), settings.redactor()));
    SLF4JBridgeHandler.removeHandlersForRootLogger();
    SLF4JBridgeHandler.install();
  }

  private static void install(LoggerContext loggers, Level level, LogLine layout) {
    var encoder = new LayoutWrappingEncoder<ILoggingEvent>();
    encoder.setCharset(UTF_8);
    encoder.setLayout(layout);
    var appender = new ConsoleAppender<ILoggingEvent>();
    appender.setContext(loggers);
    appender.setTarget("System.err");
    appender.setEncoder(encoder);
    appender.start();

    Logger root = loggers.getLogger(Logger.ROOT_LOGGER_NAME);
    root.detachAndStopAllAppenders();
    root.addAppender(appender);
    loggers.getLogger("dev.pdfprinter").setLevel(level);
    // Libraries never log below INFO: there they print passwords and the documents themselves.
    boolean debugging = !level.isGreaterOrEqual(Level.INFO);
    root.setLevel(debugging ? Level.INFO : level.equals(Level.ERROR) ? level : Level.WARN);
    NOISY.forEach(name -> loggers.getLogger(name).setLevel(debugging ? Level.INFO : Level.ERROR));
  }
}
