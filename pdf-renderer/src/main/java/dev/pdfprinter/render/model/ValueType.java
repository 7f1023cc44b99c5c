package dev.pdfprinter.render.model;

import dev.pdfprinter.render.input.SchemaMessages;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.xml.datatype.DatatypeConstants;
import javax.xml.datatype.DatatypeFactory;
import javax.xml.namespace.QName;
import net.sf.saxon.om.NameChecker;
import net.sf.saxon.value.Whitespace;

/** The values that an attribute of layout XML may have. Thread-safe. */
final class ValueType {
  /** Any text, as it is. */
  static final ValueType STRING = new ValueType(List.of());

  private static final int MOST_REMEMBERED = 1000;
  private static final int LONGEST_REMEMBERED = 64;

  /** Reading a number takes the square of its length. */
  private static final int LONGEST_NUMBER = 1000;

  /** A test of a value, with the words for what passes it. */
  private record Rule(Predicate<String> test, String expected) {}

  private final List<Rule> rules;

  /** Documents repeat a few lengths and colours, and a pattern costs far more than a look-up. */
  private final Map<String, String> known = new ConcurrentHashMap<>();

  private ValueType(List<Rule> rules) {
    this.rules = rules;
  }

  /** One of XML Schema's own types, or {@code moment}, which is a date or a date and time. */
  static ValueType builtIn(String name) {
    var token = new ValueType(List.of());
    return switch (name) {
      case "string" -> STRING;
      case "token" -> token;
      case "boolean" -> token.and(matching("true|false|1|0"), SchemaMessages.form(name));
      case "NCName" -> token.and(NameChecker::isValidNCName, "a name of one word");
      case "language" ->
          token.and(matching("[a-zA-Z]{1,8}(?:-[a-zA-Z0-9]{1,8})*+"), "a language such as de-CH");
      case "decimal" -> token.and(number("[+-]?(\\d+\\.?\\d*|\\.\\d+)"), SchemaMessages.form(name));
      case "int" ->
          token
              .and(number("[+-]?\\d+"), SchemaMessages.form("integer"))
              .restricted(name, "maxInclusive", String.valueOf(Integer.MAX_VALUE));
      case "moment" -> token.and(ValueType::isMoment, SchemaMessages.form("date"));
      default -> throw new IllegalStateException("The layout schema uses the type " + name);
    };
  }

  /** This, with one of the schema's facets. */
  ValueType restricted(String name, String facet, String limit) {
    return switch (facet) {
      case "pattern" -> and(matching(limit), SchemaMessages.patterned(name, limit));
      case "maxLength" ->
          and(it -> it.length() <= Integer.parseInt(limit), "at most " + limit + " characters");
      case "minInclusive" -> and(it -> compare(it, limit) >= 0, "at least " + limit);
      case "maxInclusive" -> and(it -> compare(it, limit) <= 0, "at most " + limit);
      case "totalDigits" ->
          and(it -> digits(it) <= Integer.parseInt(limit), "at most " + limit + " digits");
      default -> throw new IllegalStateException("The layout schema uses the facet " + facet);
    };
  }

  ValueType oneOf(List<String> choices) {
    return and(choices::contains, SchemaMessages.oneOf(choices));
  }

  /**
   * The value as the schema reads it, so that " 5mm " is "5mm".
   *
   * @throws IllegalArgumentException if it is not of this type
   */
  String read(String written) {
    if (this == STRING) {
      return written;
    }
    String value = known.get(written);
    return value != null ? value : check(written);
  }

  private String check(String written) {
    String value = Whitespace.collapseWhitespace(written);
    for (Rule rule : rules) {
      if (!rule.test().test(value)) {
        throw new IllegalArgumentException(SchemaMessages.refused(value, rule.expected()));
      }
    }
    if (written.length() <= LONGEST_REMEMBERED) {
      if (known.size() >= MOST_REMEMBERED) {
        known.clear();
      }
      known.put(written, value);
    }
    return value;
  }

  private ValueType and(Predicate<String> test, String expected) {
    var all = new ArrayList<>(rules);
    all.add(new Rule(test, expected));
    return new ValueType(all);
  }

  private static Predicate<String> matching(String pattern) {
    return Pattern.compile(pattern).asMatchPredicate();
  }

  private static Predicate<String> number(String pattern) {
    Predicate<String> form = matching(pattern);
    return value -> value.length() <= LONGEST_NUMBER && form.test(value);
  }

  private static int compare(String number, String other) {
    return new BigDecimal(number).compareTo(new BigDecimal(other));
  }

  private static int digits(String number) {
    BigDecimal value = new BigDecimal(number).stripTrailingZeros();
    return Math.max(value.precision() - value.scale(), 0) + Math.max(value.scale(), 0);
  }

  private static boolean isMoment(String value) {
    if (value.length() > LONGEST_NUMBER) {
      return false;
    }
    try {
      QName type =
          DatatypeFactory.newDefaultInstance().newXMLGregorianCalendar(value).getXMLSchemaType();
      return type.equals(DatatypeConstants.DATE) || type.equals(DatatypeConstants.DATETIME);
    } catch (IllegalArgumentException | IllegalStateException noDate) {
      return false;
    }
  }
}
