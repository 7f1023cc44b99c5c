package dev.pdfprinter.render.stylesheet;

import dev.pdfprinter.render.RenderDeadline;
import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.folder.FileSandbox;
import dev.pdfprinter.render.xpath.CompiledParts;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import javax.xml.transform.Source;
import javax.xml.transform.stream.StreamSource;
import net.sf.saxon.s9api.Destination;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.QName;
import net.sf.saxon.s9api.SAXDestination;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.UnprefixedElementMatchingPolicy;
import net.sf.saxon.s9api.XdmAtomicValue;
import net.sf.saxon.s9api.XdmExternalObject;
import net.sf.saxon.s9api.XdmNode;
import net.sf.saxon.s9api.XdmValue;
import net.sf.saxon.s9api.Xslt30Transformer;
import net.sf.saxon.s9api.XsltCompiler;
import net.sf.saxon.s9api.XsltExecutable;
import net.sf.saxon.trans.UncheckedXPathException;
import net.sf.saxon.trans.XPathException;
import net.sf.saxon.type.BuiltInAtomicType;
import net.sf.saxon.value.StringValue;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.xml.sax.ContentHandler;
import org.xml.sax.XMLReader;

/** A compiled stylesheet, which any number of threads may run. */
public final class Stylesheet {
  private static final Logger LOG = LoggerFactory.getLogger(Stylesheet.class);
  private static final QName DATA = new QName("data");

  private final XsltExecutable compiled;
  private final StylesheetErrors mistakes;
  private final boolean readsPageText;
  private final Map<QName, XdmValue> settings = new HashMap<>();

  private Stylesheet(
      XsltExecutable compiled, StylesheetErrors mistakes, Map<String, String> settings) {
    this.compiled = compiled;
    this.mistakes = mistakes;
    this.readsPageText = compiled.getGlobalParameters().containsKey(PageText.PARAMETER);
    // Untyped, so that each takes the type that its xsl:param declares.
    settings.forEach(
        (name, value) ->
            this.settings.put(
                QName.fromClarkName(name),
                new XdmAtomicValue(new StringValue(value, BuiltInAtomicType.UNTYPED_ATOMIC))));
  }

  /**
   * Compiles the stylesheet at an address. The settings become its parameters, and name one in a
   * namespace as <code>{namespace}name</code>.
   *
   * @throws RenderException with one mistake a line, each by file and line
   */
  public static Stylesheet compile(
      Processor processor, FileSandbox files, String address, Map<String, String> settings) {
    return compile(
        processor.newXsltCompiler(),
        () -> ConfinedSaxon.xml(files, address),
        new StylesheetErrors(files, address, null),
        settings);
  }

  /** As the other, for a file that becomes XSLT as the given reader reads it. */
  public static Stylesheet compile(
      Processor processor, FileSandbox files, String address, XMLReader reader) {
    return compile(
        processor.newXsltCompiler(),
        () -> ConfinedSaxon.xml(files, address, reader),
        new StylesheetErrors(files, address, null),
        Map.of());
  }

  /** As the other, for the stylesheet of a template. Mistakes are shown at their place in that. */
  public static Stylesheet compile(
      Processor processor,
      FileSandbox files,
      GeneratedStylesheet generated,
      Map<String, String> settings) {
    XsltCompiler compiler = processor.newXsltCompiler();
    compiler.setUnprefixedElementMatchingPolicy(UnprefixedElementMatchingPolicy.ANY_NAMESPACE);
    return compile(
        compiler,
        () -> new StreamSource(new StringReader(generated.xslt()), GeneratedStylesheet.ADDRESS),
        new StylesheetErrors(files, GeneratedStylesheet.ADDRESS, generated),
        settings);
  }

  private interface MainModule {
    Source open() throws XPathException;
  }

  private static Stylesheet compile(
      XsltCompiler compiler,
      MainModule main,
      StylesheetErrors mistakes,
      Map<String, String> settings) {
    var found = new ArrayList<String>();
    var parts = new CompiledParts(compiler);
    compiler.setErrorReporter(
        error -> {
          if (!error.isWarning()) {
            found.add(mistakes.describe(error));
          }
        });
    try {
      XsltExecutable compiled = compiler.compile(main.open());
      parts.finish(Stylesheet::isOurs);
      return new Stylesheet(compiled, mistakes, settings);
    } catch (SaxonApiException | XPathException | UncheckedXPathException failure) {
      String all = String.join("\n", found.stream().distinct().toList());
      throw new RenderException(
          Code.RENDER_FAILED, all.isEmpty() ? mistakes.describe(failure) : all, failure);
    }
  }

  private static boolean isOurs(String module) {
    return module.startsWith("builtin:") && !module.startsWith("builtin:/standards/");
  }

  /** The names of its parameters, which are the settings that a type may give. */
  public Set<String> settingNames() {
    var names = new TreeSet<String>();
    compiled.getGlobalParameters().keySet().stream()
        .filter(name -> name.getNamespace().isEmpty() && !name.equals(DATA))
        .forEach(name -> names.add(name.getLocalName()));
    return names;
  }

  /** Sends the result to a handler, which may refuse it with a {@code Violation}. */
  public void run(
      XdmNode document, @Nullable XdmNode data, ContentHandler handler, RenderDeadline deadline) {
    var result = new ResultGuard(handler, ResultGuard.MAX_CHARACTERS);
    transform(document, data, result, SAXDestination::new, deadline);
  }

  /** As {@link #run}, and faster, for a handler that needs only elements and text. */
  public void runForLayout(
      XdmNode document, @Nullable XdmNode data, ContentHandler handler, RenderDeadline deadline) {
    var result = new ResultGuard(handler, ResultGuard.MAX_CHARACTERS);
    transform(document, data, result, LayoutDestination::new, deadline);
  }

  /** As {@link #run}, for a handler that does not keep the result, which may be of any length. */
  public void stream(XdmNode document, ContentHandler handler, RenderDeadline deadline) {
    transform(
        document, null, new ResultGuard(handler, Long.MAX_VALUE), SAXDestination::new, deadline);
  }

  private void transform(
      XdmNode document,
      @Nullable XdmNode data,
      ResultGuard result,
      Function<ContentHandler, Destination> destination,
      RenderDeadline deadline) {
    var lastWords = new StringBuilder();
    Xslt30Transformer transformer = compiled.load30();
    CompiledParts.prepare(transformer, deadline);
    transformer.setMessageHandler(
        message -> {
          if (message.isTerminate()) {
            lastWords.append(message.getStringValue());
          } else {
            LOG.debug("The stylesheet says: {}", message.getStringValue());
          }
        });
    var parameters = new HashMap<>(settings);
    if (data != null) {
      parameters.put(DATA, data);
    }
    ContentHandler output = result;
    if (readsPageText) {
      output = new PageText(result);
      parameters.put(PageText.PARAMETER, new XdmExternalObject(output));
    }
    try {
      transformer.setStylesheetParameters(parameters);
      transformer.setGlobalContextItem(document);
      transformer.applyTemplates(document, destination.apply(output));
    } catch (SaxonApiException | RuntimeException | StackOverflowError failure) {
      deadline.check();
      throw result
          .refusal(mistakes)
          .orElseGet(() -> mistakes.failed(failure, lastWords.toString()));
    }
    if (result.isEmpty()) {
      throw mistakes.noDocument();
    }
  }
}
