package dev.pdfprinter.delivery.network;

import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.security.cert.CertificateException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;

/** Finds what really went wrong under the libraries' wrappers, and words it for an operator. */
public final class FailureCauses {
  private static final int LONGEST_CHAIN = 20;
  private static final int LONGEST_TEXT = 500;
  private static final Pattern SPACE = Pattern.compile("[\\p{Cc}\\s\\u2028\\u2029]+");

  private FailureCauses() {}

  /** The first exception of this type in the chain. */
  public static <T extends Throwable> Optional<T> find(Throwable failure, Class<T> type) {
    return chain(failure).filter(type::isInstance).map(type::cast).findFirst();
  }

  /** The innermost cause, as a phrase. */
  public static String describe(Throwable failure) {
    Throwable root = chain(failure).reduce(failure, (outer, inner) -> inner);
    String message =
        oneLine(Objects.requireNonNullElse(root.getMessage(), root.getClass().getSimpleName()));
    if (root instanceof NoSuchFileException) {
      return message + " does not exist";
    } else if (root instanceof AccessDeniedException) {
      return "no permission for " + message;
    } else if (root instanceof FileAlreadyExistsException) {
      return message + " is in the way";
    }
    return message.replaceFirst("\\.$", "");
  }

  /**
   * The cause and the remedy, if no connection or no TLS session came about.
   *
   * @param urlKey the setting that names the server
   * @param caKey the setting that names a private CA
   */
  public static Optional<String> ofConnecting(Throwable failure, String urlKey, String caKey) {
    String cause = describe(failure);
    if (has(failure, UnknownHostException.class)) {
      return Optional.of("its host name is unknown. Check %s and DNS.".formatted(urlKey));
    } else if (has(failure, ConnectException.class) || has(failure, NoRouteToHostException.class)) {
      return Optional.of(
          "it cannot be reached (%s). Check that it runs, the firewall and %s."
              .formatted(cause, urlKey));
    } else if (has(failure, SocketTimeoutException.class)) {
      return Optional.of(
          "it did not answer in time. Check the server, the firewall, and the scheme and port in %s."
              .formatted(urlKey));
    } else if (has(failure, CertificateException.class)
        || has(failure, SSLPeerUnverifiedException.class)) {
      return Optional.of(
          ("its certificate is not trusted (%s). %s must use a name on the certificate, and a"
                  + " private CA must be given in %s.")
              .formatted(cause, urlKey, caKey));
    } else if (has(failure, SSLException.class)) {
      return Optional.of(
          "TLS failed (%s). Check that the scheme in %s suits the port.".formatted(cause, urlKey));
    }
    return Optional.empty();
  }

  /** A server's words, made fit for one line of a log or a row. */
  public static String oneLine(String text) {
    String line = SPACE.matcher(text).replaceAll(" ").strip();
    return line.length() <= LONGEST_TEXT ? line : line.substring(0, LONGEST_TEXT) + "...";
  }

  private static boolean has(Throwable failure, Class<? extends Throwable> type) {
    return find(failure, type).isPresent();
  }

  private static Stream<Throwable> chain(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(LONGEST_CHAIN);
  }
}
