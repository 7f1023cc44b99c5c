CREATE TABLE job_recipient (
  job_id     bigint NOT NULL,
  address    nvarchar(320) NOT NULL,
  -- The address in lower case: what a state is kept under, and what a search compares.
  mailbox    nvarchar(320) COLLATE Latin1_General_100_BIN2 NOT NULL,
  state      nvarchar(20) NOT NULL,
  mark_token bigint NULL,
  message_id nvarchar(255) COLLATE Latin1_General_100_BIN2 NULL,
  reply      nvarchar(1000) NULL,
  updated_at datetime2(7) NOT NULL DEFAULT SYSUTCDATETIME(),
  PRIMARY KEY (job_id, mailbox)
);
CREATE INDEX job_recipient_mailbox ON job_recipient (mailbox);
CREATE INDEX job_recipient_message ON job_recipient (message_id);

CREATE TABLE job_event (
  id          bigint IDENTITY PRIMARY KEY,
  job_id      bigint NULL,
  happened_at datetime2(7) NOT NULL DEFAULT SYSUTCDATETIME(),
  kind        nvarchar(20) NOT NULL,
  actor       nvarchar(100) NOT NULL,
  detail      nvarchar(1000) NULL
);
CREATE INDEX job_event_job ON job_event (job_id);

-- One row a process. Its lease covers every job that names it in worker_id.
CREATE TABLE job_worker (
  id               nvarchar(36) PRIMARY KEY,
  name             nvarchar(60) NOT NULL,
  started_at       datetime2(7) NOT NULL DEFAULT SYSUTCDATETIME(),
  lease_until      datetime2(7) NOT NULL,
  threads          int NOT NULL DEFAULT 0,
  max_threads      int NOT NULL,
  job_millis       int NULL,
  mail_rate        nvarchar(100) NULL,
  mail_connections int NOT NULL DEFAULT 0,
  notice           nvarchar(1000) NULL
);

CREATE TABLE job_outage (
  worker_id   nvarchar(36) NOT NULL,
  destination nvarchar(100) COLLATE Latin1_General_100_BIN2 NOT NULL,
  reason      nvarchar(1000) NOT NULL,
  since       datetime2(7) NOT NULL DEFAULT SYSUTCDATETIME(),
  PRIMARY KEY (worker_id, destination)
);

-- batch is '*' for everything; scope is 'ALL' or 'MAIL'.
CREATE TABLE job_pause (
  batch     nvarchar(200) COLLATE Latin1_General_100_BIN2 NOT NULL,
  scope     nvarchar(10) NOT NULL,
  paused_by nvarchar(100) NOT NULL,
  paused_at datetime2(7) NOT NULL DEFAULT SYSUTCDATETIME(),
  PRIMARY KEY (batch, scope)
);

-- Mails started in each slice of each window of mail.rate.
CREATE TABLE job_mail_usage (
  window_millis bigint NOT NULL,
  slice         bigint NOT NULL,
  mails         int NOT NULL,
  PRIMARY KEY (window_millis, slice)
);

-- Things that one worker at a time may do.
CREATE TABLE job_duty (
  name      nvarchar(20) PRIMARY KEY,
  worker_id nvarchar(36) NULL
);
INSERT INTO job_duty (name) VALUES ('MAIL_LIMITS'), ('BOUNCES'), ('PURGE');
GO

-- The jobs that need a worker: running (perhaps on a dead one), due, or between two tries.
CREATE VIEW job_backlog AS
SELECT id FROM job_queue
 WHERE status IN ('VALIDATING', 'LOADING', 'RENDERING', 'UPLOADING', 'EMAILING')
UNION ALL
SELECT id FROM job_queue j
 WHERE status = 'NEW' AND lane IN (0, 1, 2) -- Other lanes hold the doctor's test rows.
   AND (run_at <= SYSUTCDATETIME() OR (stage IS NOT NULL AND finished_at IS NULL))
   AND NOT EXISTS (SELECT 1 FROM job_pause p
                    WHERE p.batch IN ('*', j.batch)
                      AND (p.scope = 'ALL' OR j.checkpoint_key IS NOT NULL));
GO
