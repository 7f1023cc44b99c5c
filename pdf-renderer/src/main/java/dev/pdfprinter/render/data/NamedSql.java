package dev.pdfprinter.render.data;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A query with {@code :name} parameters, as JDBC wants it: question marks, and their names. */
record NamedSql(String jdbc, List<String> parameters) {
  private static final String COMMENT = "--[^\\n]*+|/\\*.*?\\*/";
  private static final Pattern QUERY =
      Pattern.compile("(?is)(?:[\\s(]++|" + COMMENT + ")*+(?:select|with)\\b");

  /** Whatever is not the parameter or the semicolon is matched only to be stepped over. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)'[^']*+'|\"[^\"]*+\"|`[^`]*+`|::|" + COMMENT + "|:(?<name>[A-Za-z_]\\w*)|(?<end>;)");

  /** Throws {@link IllegalArgumentException} for anything but a single query. */
  static NamedSql parse(String sql) {
    if (!QUERY.matcher(sql).lookingAt()) {
      throw new IllegalArgumentException("it must start with SELECT or WITH.");
    }
    var names = new ArrayList<String>();
    var jdbc = new StringBuilder();
    Matcher token = TOKEN.matcher(sql.replaceFirst(";\\s*$", ""));
    while (token.find()) {
      if (token.group("end") != null) {
        throw new IllegalArgumentException(
            "it must be one statement. Give each a query of its own.");
      }
      if (token.group("name") != null) {
        names.add(token.group("name"));
        token.appendReplacement(jdbc, "?");
      }
    }
    return new NamedSql(token.appendTail(jdbc).toString(), List.copyOf(names));
  }
}
