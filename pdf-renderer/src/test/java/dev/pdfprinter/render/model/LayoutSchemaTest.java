package dev.pdfprinter.render.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.pdfprinter.render.input.Violation;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.xml.sax.SAXException;

/** The binder gives the verdict that the JDK's validator gives with the published schema. */
class LayoutSchemaTest {
  private static final List<String> VALUES =
      List.of(
          ("|1|0|5| 5mm |5 mm|-3pt|+7|007|1.|.5|1.5|10.01|360|-361|1000|1001|12345|2147483648|1e3|big"
                  + "|true|True|none|#abc|#abcd|1 2|1  2 3 4|1 2 3 4 5|auto|2*|A4|80mm auto|de-CH|de_CH"
                  + "|a/b|a:b|2026-11-30|2026-02-30|2026-11|2026-11-30T14:05:00Z|2026-11-30+01:00|14:05:00"
                  + "|left|first|bar|M|itf|Source|BASIC  WL|exactly 12|1 #000 dashed|end right dots, 5cm"
                  + "|0.000000000000000000000001|0.0000000000000000000000001|1000000000000000000000000"
                  + "|1.0000000000000000000000000|+٣|5\u00a0|"
                  + "1, ".repeat(5_000))
              .split("\\|", -1));

  /** Each type of element, with a document in which {@code %s} stands for such an element. */
  private static final Map<ElementType, Sample> SAMPLES = new LinkedHashMap<>();

  private static final Set<String> ELEMENTS = new TreeSet<>();
  private static final Set<String> ATTRIBUTES = new TreeSet<>(Set.of("xml:lang"));
  private static Validator validator;

  private record Sample(String name, ElementType type, String document) {}

  @BeforeAll
  static void findEveryType() throws SAXException {
    validator =
        SchemaFactory.newDefaultInstance()
            .newSchema(LayoutBinder.class.getResource("layout.xsd"))
            .newValidator();
    ElementType root = LayoutSchema.read().children.get("document").type();
    var waiting = new ArrayDeque<>(List.of(new Sample("document", root, "%s")));
    while (!waiting.isEmpty()) {
      Sample sample = waiting.remove();
      ELEMENTS.add(sample.name());
      if (SAMPLES.putIfAbsent(sample.type(), sample) == null) {
        ATTRIBUTES.addAll(sample.type().attributes.keySet());
        for (ElementType.Child child : sample.type().children.values()) {
          String content = "%s" + leastContent(sample.type());
          String parent = element(sample.name(), sample.type(), Map.of(), content);
          waiting.add(new Sample(child.name(), child.type(), sample.document().formatted(parent)));
        }
      }
    }
  }

  @Test
  void agreesOnWhichElementHasWhichAttribute() throws IOException {
    for (Sample sample : SAMPLES.values()) {
      for (String attribute : ATTRIBUTES) {
        agrees(sample, Map.of(attribute, "1"), leastContent(sample.type()));
      }
      String bare = "<%s xmlns='%s'/>".formatted(sample.name(), LayoutBinder.NAMESPACE);
      agrees(sample.document().formatted(bare));
      agrees(sample.document().formatted(bare.replace(LayoutBinder.NAMESPACE, "")));
    }
  }

  @Test
  void agreesOnValues() throws IOException {
    var tried = new HashSet<ValueType>();
    for (Sample sample : SAMPLES.values()) {
      for (ElementType.Attribute attribute : sample.type().attributes.values()) {
        if (tried.add(attribute.type())) {
          for (String value : VALUES) {
            agrees(sample, Map.of(attribute.name(), value), leastContent(sample.type()));
          }
        }
      }
    }
    assertThat(tried).hasSizeGreaterThan(40);
  }

  @Test
  void agreesOnContent() throws IOException {
    var random = new Random(1);
    for (Sample sample : SAMPLES.values()) {
      ElementType type = sample.type();
      agrees(sample, Map.of(), "text" + leastContent(type));
      for (String name : ELEMENTS) {
        agrees(sample, Map.of(), least(name, type) + leastContent(type));
      }
      List<String> own = List.copyOf(type.children.keySet());
      for (int round = 0; round < own.size() * 10; round++) {
        var content = new StringBuilder();
        random
            .ints(random.nextInt(5), 0, own.size())
            .forEach(i -> content.append(least(own.get(i), type)));
        if (content.indexOf("<mail") == content.lastIndexOf("<mail")) {
          agrees(sample, Map.of(), content.toString());
        }
      }
    }
  }

  private static void agrees(Sample sample, Map<String, String> attributes, String content)
      throws IOException {
    agrees(sample.document().formatted(element(sample.name(), sample.type(), attributes, content)));
  }

  private static void agrees(String xml) throws IOException {
    Throwable refusal = catchThrowable(() -> Layouts.parse(xml));
    try {
      validator.validate(new StreamSource(new StringReader(xml)));
    } catch (SAXException invalid) {
      assertThat(refusal).as(xml).hasCauseInstanceOf(Violation.class);
      return;
    }
    assertThat(refusal).as(xml).isNull();
  }

  private static String least(String name, ElementType parent) {
    ElementType.Child child = parent.children.get(name);
    return child == null
        ? "<" + name + "/>"
        : element(name, child.type(), Map.of(), leastContent(child.type()));
  }

  private static String leastContent(ElementType type) {
    List<String> expected = type.expected(0);
    return type.isComplete(0) ? "" : least(expected.get(expected.size() - 1), type);
  }

  private static String element(
      String name, ElementType type, Map<String, String> given, String content) {
    var attributes = new LinkedHashMap<>(Map.of("xmlns", LayoutBinder.NAMESPACE));
    type.requiredAttributes.forEach(it -> attributes.put(it, validValue(type, it)));
    attributes.putAll(given);
    var xml = new StringBuilder("<" + name);
    attributes.forEach((key, value) -> xml.append(" " + key + "='" + value + "'"));
    return xml + ">" + content + "</" + name + ">";
  }

  private static String validValue(ElementType type, String attribute) {
    ValueType values = type.attributes.get(attribute).type();
    return VALUES.stream()
        .filter(value -> catchThrowable(() -> values.read(value)) == null)
        .findFirst()
        .orElseThrow();
  }
}
