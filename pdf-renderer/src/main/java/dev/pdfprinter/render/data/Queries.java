package dev.pdfprinter.render.data;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * What a type asks of one database, as its descriptor says it.
 *
 * @param timeout for all the queries together
 * @param maxRows for each query
 * @param namespaces the prefixes that parameters may use
 */
public record Queries(
    String source,
    Duration timeout,
    int maxRows,
    Map<String, String> namespaces,
    List<Query> queries) {

  /** The source of a type that names none. */
  public static final String DEFAULT_SOURCE = "queue";

  /**
   * One query.
   *
   * @param place the file and line that declare it
   * @param parameters an XPath expression for each {@code :name} in the SQL
   */
  public record Query(
      String name, String place, String sql, Map<String, String> parameters, boolean required) {}
}
