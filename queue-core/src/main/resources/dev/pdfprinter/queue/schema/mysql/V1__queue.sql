CREATE TABLE job_queue (
  id          BIGINT NOT NULL PRIMARY KEY,
  content     LONGTEXT NOT NULL,
  status      VARCHAR(20) NOT NULL,
  thread_name VARCHAR(60)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
