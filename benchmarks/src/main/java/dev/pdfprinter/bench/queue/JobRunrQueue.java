package dev.pdfprinter.bench.queue;

import static org.jobrunr.server.BackgroundJobServerConfiguration.usingStandardBackgroundJobServerConfiguration;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.SQLException;
import java.time.Duration;
import java.util.stream.Stream;
import org.jobrunr.jobs.lambdas.JobRequest;
import org.jobrunr.jobs.lambdas.JobRequestHandler;
import org.jobrunr.jobs.mappers.JobMapper;
import org.jobrunr.scheduling.JobRequestScheduler;
import org.jobrunr.server.BackgroundJobServer;
import org.jobrunr.server.JobActivator;
import org.jobrunr.storage.StorageProvider;
import org.jobrunr.storage.sql.postgres.PostgresStorageProvider;
import org.jobrunr.utils.mapper.JsonMapper;
import org.jobrunr.utils.mapper.jackson.JacksonJsonMapper;

/**
 * JobRunr with job requests, which spare it the reading of lambdas. It calls them by reflection.
 */
public record JobRunrQueue(JobQueue queue) implements Drainer {
  private static final JsonMapper JSON = new JacksonJsonMapper();

  /** The job. */
  public static final class Request implements JobRequest {
    private static final long serialVersionUID = 1;

    @Override
    public Class<Handler> getJobRequestHandler() {
      return Handler.class;
    }
  }

  /** What runs it. */
  public record Handler(Runnable job) implements JobRequestHandler<Request> {
    @Override
    public void run(Request request) {
      job.run();
    }
  }

  @Override
  public void fill(int jobs) throws SQLException {
    try (HikariDataSource pool = queue.pool(2);
        StorageProvider storage = storage(pool)) {
      queue.execute("TRUNCATE jobrunr_jobs");
      new JobRequestScheduler(storage).enqueue(Stream.generate(Request::new).limit(jobs));
    }
    queue.execute("ANALYZE jobrunr_jobs");
  }

  @Override
  public Runnable start(int threads, Runnable job) {
    HikariDataSource pool = queue.pool(threads + 4);
    StorageProvider storage = storage(pool);
    var handler = new Handler(job);
    var activator =
        new JobActivator() {
          @Override
          public <T> T activateJob(Class<T> type) {
            return type.cast(handler);
          }
        };
    var configuration =
        usingStandardBackgroundJobServerConfiguration()
            .andWorkerCount(threads)
            .andPollInterval(Duration.ofSeconds(5)); // Its least. Free workers fetch at once.
    var server = new BackgroundJobServer(storage, JSON, activator, configuration);
    server.start();
    return () -> {
      server.stop();
      storage.close();
      pool.close();
    };
  }

  @Override
  public boolean hasEnded(int jobs) throws SQLException {
    return queue.number("SELECT count(*) FROM jobrunr_jobs WHERE state = 'SUCCEEDED'") == jobs;
  }

  private static StorageProvider storage(HikariDataSource pool) {
    var storage = new PostgresStorageProvider(pool);
    storage.setJobMapper(new JobMapper(JSON));
    return storage;
  }
}
