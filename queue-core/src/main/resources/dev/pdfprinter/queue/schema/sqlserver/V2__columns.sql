-- An adopted table may have defaults of its own, and a key on an id that is too small.
DECLARE @table int = OBJECT_ID('job_queue');
DECLARE @id int = COLUMNPROPERTY(@table, 'id', 'ColumnId');
DECLARE @narrow int = (SELECT COUNT(*) FROM sys.columns
                        WHERE object_id = @table AND column_id = @id
                          AND (system_type_id <> TYPE_ID('bigint') OR is_nullable = 1));
DECLARE @in_the_way nvarchar(max) = (
  SELECT STRING_AGG(QUOTENAME(name), ', ')
    FROM (SELECT name FROM sys.default_constraints
           WHERE parent_object_id = @table
             AND parent_column_id IN (@id, COLUMNPROPERTY(@table, 'status', 'ColumnId'))
          UNION ALL
          SELECT name FROM sys.key_constraints
           WHERE parent_object_id = @table AND type = 'PK' AND @narrow = 1) AS found);
IF @in_the_way IS NOT NULL EXEC ('ALTER TABLE job_queue DROP CONSTRAINT ' + @in_the_way);
IF @narrow = 1 EXEC ('ALTER TABLE job_queue ALTER COLUMN id bigint NOT NULL');
IF OBJECTPROPERTY(@table, 'TableHasPrimaryKey') = 0
  EXEC ('ALTER TABLE job_queue ADD CONSTRAINT job_queue_key PRIMARY KEY (id)');
GO

-- IDENTITY would refuse the ids that producers supply. The first value is drawn here, so that
-- current_value always means the last id given out.
DECLARE @start varchar(20) = CAST(${first_id} - 1 AS varchar(20));
EXEC ('CREATE SEQUENCE job_queue_ids AS bigint START WITH ' + @start + ' CACHE 1000');
GO
DECLARE @drawn bigint = NEXT VALUE FOR job_queue_ids;
GO

ALTER TABLE job_queue ADD
  doc_type        nvarchar(100) NULL,
  recipients      nvarchar(max) NULL,
  dedupe_key      nvarchar(200) COLLATE Latin1_General_100_BIN2 NULL,
  batch           nvarchar(200) COLLATE Latin1_General_100_BIN2 NULL,
  priority        int NOT NULL DEFAULT 0,
  run_at          datetime2(7) NOT NULL DEFAULT SYSUTCDATETIME(),
  stage           nvarchar(20) NULL,
  attempts        int NOT NULL DEFAULT 0,
  error_code      nvarchar(40) NULL,
  error_message   nvarchar(1000) NULL,
  reference       nvarchar(200) COLLATE Latin1_General_100_BIN2 NULL,
  document_url    nvarchar(1000) NULL,
  document_sha256 nvarchar(64) NULL,
  created_at      datetime2(7) NOT NULL DEFAULT SYSUTCDATETIME(),
  finished_at     datetime2(7) NULL,
  -- Internal from here on.
  lane            smallint NOT NULL DEFAULT 0,
  worker_id       nvarchar(36) NULL,
  claim_token     bigint NULL,
  lost_leases     int NOT NULL DEFAULT 0,
  ran_alone       smallint NOT NULL DEFAULT 0,
  document_path   nvarchar(1000) NULL,
  checkpoint_key  nvarchar(64) NULL,
  checkpoint_data nvarchar(max) NULL,
  CONSTRAINT job_id_default DEFAULT (NEXT VALUE FOR job_queue_ids) FOR id,
  CONSTRAINT job_status_default DEFAULT 'NEW' FOR status,
  -- A mistyped status would leave a row that no worker ever takes.
  CONSTRAINT job_status_known CHECK (status IS NOT NULL AND status COLLATE Latin1_General_100_BIN2 IN (
    'NEW', 'VALIDATING', 'LOADING', 'RENDERING', 'UPLOADING', 'EMAILING',
    'FINISHED', 'ERROR', 'CANCELLED'));
GO

-- Rows that had ended before the table was adopted.
UPDATE job_queue
   SET error_code = CASE status WHEN 'ERROR' THEN 'CAUSE_UNKNOWN' END,
       error_message = CASE status WHEN 'ERROR' THEN
         'Failed before the table was adopted. Check whether its mail went out, then retry it.' END,
       finished_at = created_at
 WHERE status <> 'NEW' AND finished_at IS NULL;

-- A plain UNIQUE admits only one NULL.
CREATE UNIQUE INDEX job_dedupe ON job_queue (dedupe_key) WHERE dedupe_key IS NOT NULL;
CREATE INDEX job_ready ON job_queue (status, lane, priority, run_at, id);
CREATE INDEX job_by_status ON job_queue (status, finished_at);
CREATE INDEX job_by_batch ON job_queue (batch, status);
CREATE INDEX job_by_reference ON job_queue (reference);

-- READPAST skips only row locks.
ALTER INDEX ALL ON job_queue SET (ALLOW_PAGE_LOCKS = OFF);
ALTER TABLE job_queue SET (LOCK_ESCALATION = DISABLE);
GO

-- An id that a producer supplies does not advance a sequence, so this moves the sequence past it.
CREATE TRIGGER job_next_id ON job_queue WITH EXECUTE AS OWNER AFTER INSERT AS
BEGIN
  SET NOCOUNT ON;
  DECLARE @sequence nvarchar(776) = QUOTENAME(OBJECT_SCHEMA_NAME(@@PROCID)) + N'.job_queue_ids';
  DECLARE @last bigint =
    (SELECT CAST(current_value AS bigint) FROM sys.sequences WHERE object_id = OBJECT_ID(@sequence));
  DECLARE @behind bigint = (SELECT MAX(id) FROM inserted) - @last;
  DECLARE @skipped sql_variant;
  IF @behind > 0
    EXEC sys.sp_sequence_get_range
      @sequence_name = @sequence, @range_size = @behind, @range_first_value = @skipped OUTPUT;
END;
GO
