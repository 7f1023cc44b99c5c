package dev.pdfprinter.app.documents;

import dev.pdfprinter.app.settings.Settings;
import dev.pdfprinter.render.job.Limits;
import dev.pdfprinter.render.job.Renderer;
import java.sql.SQLException;

/** The renderer that the settings describe, with the connections that its types' queries use. */
public final class ConfiguredRenderer implements AutoCloseable {
  private final DataSources sources;
  private final Renderer renderer;

  private ConfiguredRenderer(Settings settings) {
    sources = new DataSources(settings);
    Settings.Limits limits = settings.limits();
    Renderer.Builder builder =
        Renderer.builder()
            .typesDir(settings.types().dir())
            .limits(new Limits(limits.xmlSize(), limits.depth(), limits.pages()))
            .timeout(settings.queue().jobTimeout());
    settings.types().fontsDir().ifPresent(builder::fontsDir);
    sources.names().forEach(name -> builder.lazyDataSource(name, () -> sources.pooled(name)));
    renderer = builder.build();
  }

  /** Connects to nothing. */
  public static ConfiguredRenderer open(Settings settings) {
    return new ConfiguredRenderer(settings);
  }

  public Renderer renderer() {
    return renderer;
  }

  /** Connects to a named data source once. */
  public void probe(String name) throws SQLException {
    sources.unpooled(name).getConnection().close();
  }

  @Override
  public void close() {
    sources.close();
  }
}
