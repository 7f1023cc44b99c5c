-- A wake-up is only a hint, and must never cost a producer its transaction. One that has notified
-- cannot be prepared, nor can it commit once the server's queue of notifications is full.
CREATE OR REPLACE FUNCTION job_wake() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  -- There is no current query when a driver commits by itself.
  IF COALESCE(current_query(), '') !~* '\mprepare\s+transaction\M'
     AND pg_notification_queue_usage() < 0.5 THEN
    PERFORM pg_notify('job_wake', '');
  END IF;
  RETURN NULL;
EXCEPTION
  WHEN OTHERS THEN RETURN NULL;
END $$;

-- Deferred, since only the end of a transaction shows whether it is being prepared. Such a trigger
-- is asked about each row, so a setting that lasts for the transaction limits it to the first.
DO $$
DECLARE
  was_off boolean := NOT EXISTS (SELECT FROM pg_trigger
    WHERE tgrelid = 'job_queue'::regclass AND tgname = 'job_wake' AND tgenabled <> 'D');
BEGIN
  DROP TRIGGER IF EXISTS job_wake ON job_queue;
  CREATE CONSTRAINT TRIGGER job_wake AFTER INSERT ON job_queue
    DEFERRABLE INITIALLY DEFERRED FOR EACH ROW
    WHEN (CASE
      WHEN pg_try_advisory_xact_lock_shared(7001, 'job_queue'::regclass::oid::integer) THEN false
      WHEN current_setting('pdf_printer.wake', true) = 'due' THEN false
      ELSE set_config('pdf_printer.wake', 'due', true) = 'due'
    END)
    EXECUTE FUNCTION job_wake();
  IF was_off THEN
    ALTER TABLE job_queue DISABLE TRIGGER job_wake;
  END IF;
END $$;

-- As before, but PERFORM would start a query for each job, and an assignment does not.
CREATE OR REPLACE FUNCTION job_ended() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  nothing text := pg_notify('job_ended', NEW.id::text)::text;
BEGIN
  RETURN NULL;
END $$;
