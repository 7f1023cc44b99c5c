-- An adopted id may be numeric, which no join could look up by index, or too small.
DO $$
BEGIN
  IF pg_typeof((NULL::job_queue).id) <> 'bigint'::regtype THEN
    ALTER TABLE job_queue ALTER id TYPE bigint;
  END IF;
END $$;

ALTER TABLE job_queue
  ${if_keyless}ADD PRIMARY KEY (id),
  ALTER id DROP IDENTITY IF EXISTS,
  ALTER content SET NOT NULL,
  ALTER status SET NOT NULL,
  ALTER status SET DEFAULT 'NEW',
  ADD doc_type        varchar(100),
  ADD recipients      text,
  ADD dedupe_key      varchar(200) UNIQUE,
  ADD batch           varchar(200),
  ADD priority        integer NOT NULL DEFAULT 0,
  ADD run_at          timestamptz NOT NULL DEFAULT now(),
  ADD stage           varchar(20),
  ADD attempts        integer NOT NULL DEFAULT 0,
  ADD error_code      varchar(40),
  ADD error_message   varchar(1000),
  ADD reference       varchar(200),
  ADD document_url    varchar(1000),
  ADD document_sha256 varchar(64),
  ADD created_at      timestamptz NOT NULL DEFAULT now(),
  ADD finished_at     timestamptz,
  -- Internal from here on.
  ADD lane            smallint NOT NULL DEFAULT 0,
  ADD worker_id       varchar(36),
  ADD claim_token     bigint,
  ADD lost_leases     integer NOT NULL DEFAULT 0,
  ADD ran_alone       smallint NOT NULL DEFAULT 0,
  ADD document_path   varchar(1000),
  ADD checkpoint_key  varchar(64),
  ADD checkpoint_data text,
  -- A mistyped status would leave a row that no worker ever takes.
  ADD CONSTRAINT job_status_known CHECK (status IN ('NEW', 'VALIDATING', 'LOADING', 'RENDERING',
    'UPLOADING', 'EMAILING', 'FINISHED', 'ERROR', 'CANCELLED')),
  SET (autovacuum_vacuum_scale_factor = 0.02, autovacuum_analyze_scale_factor = 0.02);

-- Rows that had ended before the table was adopted.
UPDATE job_queue
   SET error_code = CASE status WHEN 'ERROR' THEN 'CAUSE_UNKNOWN' END,
       error_message = CASE status WHEN 'ERROR' THEN
         'Failed before the table was adopted. Check whether its mail went out, then retry it.' END,
       finished_at = created_at
 WHERE status <> 'NEW' AND finished_at IS NULL;

CREATE INDEX job_ready ON job_queue (lane, priority, run_at, id) WHERE status = 'NEW';
CREATE INDEX job_by_status ON job_queue (status, finished_at) WHERE status <> 'NEW';
CREATE INDEX job_by_batch ON job_queue (batch, status) WHERE batch IS NOT NULL;
CREATE INDEX job_by_reference ON job_queue (reference) WHERE reference IS NOT NULL;

-- An id that a producer supplies does not advance a sequence, so taken ids are stepped over.
-- SECURITY DEFINER lets a producer get by with INSERT alone.
CREATE SEQUENCE job_queue_ids START ${first_id} OWNED BY job_queue.id;
DO $$
BEGIN
  PERFORM set_config('search_path', quote_ident(current_schema()) || ', pg_temp', true);
END $$;
CREATE FUNCTION job_next_id() RETURNS bigint
  LANGUAGE plpgsql SECURITY DEFINER SET search_path FROM CURRENT SET enable_seqscan = off
AS $$
DECLARE
  candidate bigint;
BEGIN
  LOOP
    candidate := nextval('job_queue_ids');
    EXIT WHEN NOT EXISTS (SELECT FROM job_queue WHERE id = candidate);
  END LOOP;
  RETURN candidate;
END $$;
GRANT EXECUTE ON FUNCTION job_next_id() TO PUBLIC;
ALTER TABLE job_queue ALTER id SET DEFAULT job_next_id();
