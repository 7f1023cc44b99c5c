package dev.pdfprinter.app.web.access;

import io.javalin.http.Handler;
import io.javalin.http.HandlerType;

/** A route, which needs a token unless it is open. A POST needs the operator's. */
public record Route(HandlerType method, String path, boolean open, Handler handler) {
  public static Route get(String path, Handler handler) {
    return new Route(HandlerType.GET, path, false, handler);
  }

  public static Route post(String path, Handler handler) {
    return new Route(HandlerType.POST, path, false, handler);
  }

  public Route openToAll() {
    return new Route(method, path, true, handler);
  }

  /**
   * Whether programs call the path, not people. They get no pages, and their cookies mean nothing.
   */
  public static boolean isForPrograms(String path) {
    return path.startsWith("/api/") || path.startsWith("/health/") || path.startsWith("/metrics");
  }
}
