-- Each statement commits by itself, so each may be run again after a failure.

-- Rows that had ended before the table was adopted.
UPDATE job_queue
   SET error_code = CASE status WHEN 'ERROR' THEN 'CAUSE_UNKNOWN' END,
       error_message = CASE status WHEN 'ERROR' THEN
         'Failed before the table was adopted. Check whether its mail went out, then retry it.' END,
       finished_at = created_at
 WHERE status <> 'NEW' AND finished_at IS NULL;

CREATE TABLE IF NOT EXISTS job_recipient (
  job_id     BIGINT NOT NULL,
  address    VARCHAR(320) NOT NULL,
  -- The address in lower case: what a state is kept under, and what a search compares.
  mailbox    VARCHAR(320) NOT NULL,
  state      VARCHAR(20) NOT NULL,
  mark_token BIGINT,
  message_id VARCHAR(255),
  reply      VARCHAR(1000),
  updated_at DATETIME(6) NOT NULL DEFAULT (UTC_TIMESTAMP(6)),
  PRIMARY KEY (job_id, mailbox),
  INDEX job_recipient_mailbox (mailbox),
  INDEX job_recipient_message (message_id)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS job_event (
  id          BIGINT AUTO_INCREMENT PRIMARY KEY,
  job_id      BIGINT,
  happened_at DATETIME(6) NOT NULL DEFAULT (UTC_TIMESTAMP(6)),
  kind        VARCHAR(20) NOT NULL,
  actor       VARCHAR(100) NOT NULL,
  detail      VARCHAR(1000),
  INDEX job_event_job (job_id)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

-- One row a process. Its lease covers every job that names it in worker_id.
CREATE TABLE IF NOT EXISTS job_worker (
  id               VARCHAR(36) PRIMARY KEY,
  name             VARCHAR(60) NOT NULL,
  started_at       DATETIME(6) NOT NULL DEFAULT (UTC_TIMESTAMP(6)),
  lease_until      DATETIME(6) NOT NULL,
  threads          INT NOT NULL DEFAULT 0,
  max_threads      INT NOT NULL,
  job_millis       INT,
  mail_rate        VARCHAR(100),
  mail_connections INT NOT NULL DEFAULT 0,
  notice           VARCHAR(1000)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS job_outage (
  worker_id   VARCHAR(36) NOT NULL,
  destination VARCHAR(100) NOT NULL,
  reason      VARCHAR(1000) NOT NULL,
  since       DATETIME(6) NOT NULL DEFAULT (UTC_TIMESTAMP(6)),
  PRIMARY KEY (worker_id, destination)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

-- batch is '*' for everything; scope is 'ALL' or 'MAIL'.
CREATE TABLE IF NOT EXISTS job_pause (
  batch     VARCHAR(200) NOT NULL,
  scope     VARCHAR(10) NOT NULL,
  paused_by VARCHAR(100) NOT NULL,
  paused_at DATETIME(6) NOT NULL DEFAULT (UTC_TIMESTAMP(6)),
  PRIMARY KEY (batch, scope)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

-- Mails started in each slice of each window of mail.rate.
CREATE TABLE IF NOT EXISTS job_mail_usage (
  window_millis BIGINT NOT NULL,
  slice         BIGINT NOT NULL,
  mails         INT NOT NULL,
  PRIMARY KEY (window_millis, slice)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

-- Things that one worker at a time may do.
CREATE TABLE IF NOT EXISTS job_duty (
  name      VARCHAR(20) PRIMARY KEY,
  worker_id VARCHAR(36)
) ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
INSERT IGNORE INTO job_duty (name) VALUES ('MAIL_LIMITS'), ('BOUNCES'), ('PURGE');

-- The jobs that need a worker: running (perhaps on a dead one), due, or between two tries.
CREATE OR REPLACE VIEW job_backlog AS
SELECT id FROM job_queue
 WHERE status IN ('VALIDATING', 'LOADING', 'RENDERING', 'UPLOADING', 'EMAILING')
UNION ALL
SELECT id FROM job_queue j
 WHERE status = 'NEW' AND lane IN (0, 1, 2) -- Other lanes hold the doctor's test rows.
   AND (run_at <= UTC_TIMESTAMP(6) OR (stage IS NOT NULL AND finished_at IS NULL))
   AND NOT EXISTS (SELECT 1 FROM job_pause p
                    WHERE p.batch IN ('*', j.batch)
                      AND (p.scope = 'ALL' OR j.checkpoint_key IS NOT NULL));
