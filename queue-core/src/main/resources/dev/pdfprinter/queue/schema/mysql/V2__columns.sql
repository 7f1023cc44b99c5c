-- Otherwise an adopted row whose id is 0 would be given another.
SET sql_mode = 'STRICT_ALL_TABLES,NO_AUTO_VALUE_ON_ZERO';

-- One statement, because DDL cannot be rolled back: it does all of this or nothing.
ALTER TABLE job_queue
  ${if_keyless}ADD PRIMARY KEY (id),
  MODIFY id           BIGINT NOT NULL AUTO_INCREMENT,
  MODIFY status       VARCHAR(20) NOT NULL DEFAULT 'NEW',
  ADD doc_type        VARCHAR(100) ${invisible},
  ADD recipients      LONGTEXT ${invisible},
  ADD dedupe_key      VARCHAR(200) ${invisible},
  ADD batch           VARCHAR(200) ${invisible},
  ADD priority        INT NOT NULL DEFAULT 0 ${invisible},
  ADD run_at          DATETIME(6) NOT NULL DEFAULT (UTC_TIMESTAMP(6)) ${invisible},
  ADD stage           VARCHAR(20) ${invisible},
  ADD attempts        INT NOT NULL DEFAULT 0 ${invisible},
  ADD error_code      VARCHAR(40) ${invisible},
  ADD error_message   VARCHAR(1000) ${invisible},
  ADD reference       VARCHAR(200) ${invisible},
  ADD document_url    VARCHAR(1000) ${invisible},
  ADD document_sha256 VARCHAR(64) ${invisible},
  ADD created_at      DATETIME(6) NOT NULL DEFAULT (UTC_TIMESTAMP(6)) ${invisible},
  ADD finished_at     DATETIME(6) ${invisible},
  -- Internal from here on.
  ADD lane            SMALLINT NOT NULL DEFAULT 0 ${invisible},
  ADD worker_id       VARCHAR(36) ${invisible},
  ADD claim_token     BIGINT ${invisible},
  ADD lost_leases     INT NOT NULL DEFAULT 0 ${invisible},
  ADD ran_alone       SMALLINT NOT NULL DEFAULT 0 ${invisible},
  ADD document_path   VARCHAR(1000) ${invisible},
  ADD checkpoint_key  VARCHAR(64) ${invisible},
  ADD checkpoint_data LONGTEXT ${invisible},
  -- A mistyped status would leave a row that no worker ever takes.
  ADD CONSTRAINT job_status_known CHECK (CAST(status AS BINARY) IN (
    'NEW', 'VALIDATING', 'LOADING', 'RENDERING', 'UPLOADING', 'EMAILING',
    'FINISHED', 'ERROR', 'CANCELLED')),
  ADD UNIQUE INDEX job_dedupe (dedupe_key),
  -- The zero date reads as NULL, and would hide every job behind it.
  ADD CONSTRAINT job_times_are_real CHECK (
    YEAR(run_at) > 0 AND MONTH(run_at) > 0 AND DAY(run_at) > 0
    AND YEAR(created_at) > 0 AND MONTH(created_at) > 0 AND DAY(created_at) > 0),
  ADD INDEX job_ready (status, lane, priority, run_at, id),
  ADD INDEX job_by_status (status, finished_at),
  ADD INDEX job_by_batch (batch, status),
  ADD INDEX job_by_reference (reference),
  AUTO_INCREMENT = ${first_id},
  ENGINE = InnoDB DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
