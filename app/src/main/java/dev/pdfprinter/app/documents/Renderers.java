package dev.pdfprinter.app.documents;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.pdfprinter.app.database.QueueDatabase;
import dev.pdfprinter.app.settings.Secret;
import dev.pdfprinter.app.settings.Settings;
import dev.pdfprinter.app.settings.SettingsException;
import dev.pdfprinter.queue.database.DatabaseSettings;
import dev.pdfprinter.render.data.Queries;
import dev.pdfprinter.render.job.Limits;
import dev.pdfprinter.render.job.Renderer;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import javax.sql.DataSource;

/**
 * The renderer that the settings describe, with the connections that its types' queries use. Those
 * have pools of their own, also on the queue's database, so a slow query cannot hold up a claim.
 */
public final class Renderers implements AutoCloseable {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);

  private final Map<String, HikariDataSource> pools = new ConcurrentHashMap<>();
  private final Map<String, DataSource> drivers = new HashMap<>();
  private final Renderer renderer;

  private Renderers(Settings settings) {
    Settings.Limits limits = settings.limits();
    Renderer.Builder builder =
        Renderer.builder()
            .typesDir(settings.types().dir())
            .limits(new Limits(limits.xmlSize(), limits.depth(), limits.pages()))
            .timeout(settings.queue().jobTimeout());
    settings.types().fontsDir().ifPresent(builder::fontsDir);
    int poolSize = settings.db().poolSize();
    Supplier<DataSource> queue = () -> QueueDatabase.locate(settings).dataSource();
    builder.lazyDataSource(
        Queries.DEFAULT_SOURCE, () -> pool(Queries.DEFAULT_SOURCE, queue, poolSize));
    settings
        .dataSources()
        .forEach(
            (name, source) -> {
              DataSource driver = driver(name, source);
              drivers.put(name, driver);
              builder.lazyDataSource(name, () -> pool(name, () -> driver, poolSize));
            });
    this.renderer = builder.build();
  }

  /** Connects to nothing: a pool starts when a type first queries its database. */
  public static Renderers open(Settings settings) {
    return new Renderers(settings);
  }

  public Renderer renderer() {
    return renderer;
  }

  /** Connects to a named data source once. */
  public void probe(String name) throws SQLException {
    Objects.requireNonNull(drivers.get(name)).getConnection().close();
  }

  private static DataSource driver(String name, Settings.DataSource source) {
    try {
      return DatabaseSettings.of(
              source.url().reveal(),
              source.user().orElse(null),
              source.password().map(Secret::reveal).orElse(null))
          .dataSource();
    } catch (IllegalArgumentException unsupported) {
      throw new SettingsException("data-sources." + name + ".url: " + unsupported.getMessage());
    }
  }

  private DataSource pool(String name, Supplier<DataSource> driver, int size) {
    return pools.computeIfAbsent(
        name,
        missing -> {
          var config = new HikariConfig();
          config.setPoolName("data-" + name);
          config.setDataSource(driver.get());
          config.setMaximumPoolSize(size);
          config.setMinimumIdle(0);
          config.setConnectionTimeout(CONNECT_TIMEOUT.toMillis());
          config.setValidationTimeout(CONNECT_TIMEOUT.dividedBy(2).toMillis());
          config.setInitializationFailTimeout(
              -1); // A source that is down is the loader's to report.
          return new HikariDataSource(config);
        });
  }

  @Override
  public void close() {
    pools.values().forEach(HikariDataSource::close);
  }
}
