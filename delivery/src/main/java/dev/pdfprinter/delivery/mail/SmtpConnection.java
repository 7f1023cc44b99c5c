package dev.pdfprinter.delivery.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.pdfprinter.delivery.account.AccountLogin;
import dev.pdfprinter.delivery.mail.Reply.Step;
import dev.pdfprinter.delivery.network.FailureCauses;
import dev.pdfprinter.delivery.network.TrackedSockets;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.regex.Pattern;
import org.eclipse.angus.mail.smtp.SMTPTransport;

/**
 * A logged-in connection, driven one step at a time. Angus's own sendMessage leaves no room before
 * the dot, and follows a refusal with commands whose failure hides the reply.
 *
 * <p>A step returns the reply if that is a yes or a refusal. Anything else is an IOException.
 */
final class SmtpConnection extends SMTPTransport {
  /** Servers scan a mail before they answer the dot, and giving up on them makes doubt. */
  private static final int TIMEOUTS_FOR_THE_DOT = 10;

  /** So many bytes have to go out within each timeout. */
  private static final int PIECE = 128 * 1024;

  private static final Pattern SIZE = Pattern.compile("[1-9]\\d{0,17}");
  private static final String DATA = "DATA";
  private static final Duration GOODBYE = Duration.ofSeconds(1);
  private static final ScheduledThreadPoolExecutor WATCHDOG = newWatchdog();

  private final TrackedSockets sockets;
  private final Duration timeout;
  private final Duration timeoutForTheDot;
  private final HeloName helo;

  /** The commands that have gone out, and whose replies are still to be read. */
  private final Queue<String> sentAhead = new ArrayDeque<>();

  private SmtpConnection(Session session, TrackedSockets sockets, Duration timeout, HeloName helo) {
    super(session, null);
    this.sockets = sockets;
    this.timeout = timeout;
    this.timeoutForTheDot = timeout.multipliedBy(TIMEOUTS_FOR_THE_DOT);
    this.helo = helo;
  }

  /** The exception's message is a cause and a remedy. */
  static SmtpConnection open(AccountLogin login, HeloName helo) throws IOException {
    TrackedSockets sockets = login.newSockets();
    var connection = new SmtpConnection(login.newSession(sockets), sockets, login.timeout(), helo);
    try {
      login.connect(connection);
      return connection;
    } catch (IOException e) {
      sockets.cut();
      throw e;
    }
  }

  boolean carriesUtf8() {
    return supportsExtension("SMTPUTF8");
  }

  /** The largest mail that the server says it takes. */
  long sizeLimit() {
    String limit = String.valueOf(getExtensionParameter("SIZE")).strip();
    return SIZE.matcher(limit).matches() ? Long.parseLong(limit) : Long.MAX_VALUE;
  }

  synchronized Reply say(Step step, String command) throws IOException {
    String expected = sentAhead.poll();
    if (expected != null && !expected.equals(command)) {
      throw new IllegalStateException("The next reply is not to this command.");
    }
    try {
      if (expected == null) {
        simpleCommand(command.getBytes(UTF_8));
      } else {
        readServerResponse();
      }
    } catch (MessagingException e) {
      throw new IOException(e);
    }
    return lastReply(step);
  }

  boolean takesCommandsAhead() {
    return supportsExtension("PIPELINING");
  }

  /**
   * Sends the three commands that begin a mail at once. Their methods then only read the reply.
   * Both mailboxes must be those of an {@link Address}, which can hold no line end.
   */
  synchronized void sendAhead(String sender, boolean utf8, String recipient) throws IOException {
    List<String> commands = List.of(mailFrom(sender, utf8), rcptTo(recipient), DATA);
    sockets.output().write((String.join("\r\n", commands) + "\r\n").getBytes(UTF_8));
    sentAhead.addAll(commands);
  }

  Reply offerSender(String mailbox, boolean utf8) throws IOException {
    return say(Step.MAIL, mailFrom(mailbox, utf8));
  }

  Reply offerRecipient(String mailbox) throws IOException {
    return say(Step.RCPT, rcptTo(mailbox));
  }

  Reply beginData() throws IOException {
    return say(Step.DATA, DATA);
  }

  private static String mailFrom(String mailbox, boolean utf8) {
    return "MAIL FROM:<" + mailbox + ">" + (utf8 ? " SMTPUTF8" : "");
  }

  private static String rcptTo(String mailbox) {
    return "RCPT TO:<" + mailbox + ">";
  }

  /**
   * Writes all but the dot straight to the socket, so that a dead line shows before the mark.
   *
   * @param message as {@link Mime} gives it
   */
  synchronized void write(ByteBuffer message) throws IOException {
    byte[] bytes = message.array();
    int start = message.arrayOffset();
    for (int from = start; from < start + message.limit(); from += PIECE) {
      int end = Math.min(from + PIECE, start + message.limit());
      ScheduledFuture<?> stall = WATCHDOG.schedule(this::cut, timeout.toMillis(), MILLISECONDS);
      try {
        writeDoublingDots(bytes, from, end);
      } finally {
        stall.cancel(false);
      }
    }
  }

  /** A dot that begins a line goes out twice, so that no text can end the mail. */
  private void writeDoublingDots(byte[] bytes, int from, int end) throws IOException {
    var out = new BufferedOutputStream(sockets.output());
    int unwritten = from;
    for (int at = Math.max(from, 1); at < end; at++) { // The mail begins with a header's name.
      if (bytes[at] == '.' && bytes[at - 1] == '\n') {
        out.write(bytes, unwritten, at + 1 - unwritten);
        unwritten = at;
      }
    }
    out.write(bytes, unwritten, end - unwritten);
    out.flush();
  }

  /** Fails if the server has spoken or hung up while it should be waiting for the dot. */
  synchronized void requireSilence() throws IOException {
    sockets.setTimeout(Duration.ofMillis(1));
    try {
      readServerResponse();
    } catch (MessagingException e) {
      if (FailureCauses.find(e, SocketTimeoutException.class).isPresent()) {
        return;
      }
    }
    throw new IOException("the server stopped waiting for the end of the mail");
  }

  void awaitVerdictPatiently() throws IOException {
    sockets.setTimeout(timeoutForTheDot);
  }

  /** Makes the connection ready for the next mail. Returns false if it is not. */
  boolean rest() {
    try {
      sockets.setTimeout(timeout);
      return true;
    } catch (IOException closed) {
      return false;
    }
  }

  /** Says goodbye. Not for use within a mail's text. */
  void quit() {
    try {
      sockets.setTimeout(GOODBYE);
      if (!awaitsText()) {
        close();
      }
    } catch (MessagingException | IOException e) {
      // The line is cut anyway.
    } finally {
      cut();
    }
  }

  /** Reads the replies that nobody waited for. A server may agree to DATA with no recipient. */
  private synchronized boolean awaitsText() throws MessagingException {
    int code = 0;
    while (sentAhead.poll() != null) {
      code = readServerResponse();
    }
    return code == 354;
  }

  /** Hangs up. A server discards a mail that has no dot. */
  void cut() {
    sockets.cut();
  }

  @Override
  public synchronized String getLocalHost() {
    return helo.on(sockets.localAddress());
  }

  private static ScheduledThreadPoolExecutor newWatchdog() {
    var watchdog =
        new ScheduledThreadPoolExecutor(
            1,
            work -> {
              var thread = new Thread(work, "mail-watchdog");
              thread.setDaemon(true);
              return thread;
            });
    watchdog.setRemoveOnCancelPolicy(true);
    return watchdog;
  }

  private Reply lastReply(Step step) throws IOException {
    var reply =
        new Reply(step, getLastReturnCode(), FailureCauses.oneLine(getLastServerResponse()));
    if (!reply.isPositive() && !reply.isRefusal()) {
      throw new IOException(
          reply.text().equals("[EOF]")
              ? "the server hung up"
              : "the server's reply made no sense: " + reply.text());
    }
    return reply;
  }
}
