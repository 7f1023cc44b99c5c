-- A transaction that has notified cannot be prepared, so XA producers need the trigger off.
-- Idle workers then find a new job within 5 seconds.
ALTER TABLE job_queue DISABLE TRIGGER job_wake;
