-- Three months of ended jobs, as workers leave them. One in a hundred has failed, for one of
-- four causes. The content is short: no claim and no question reads it.
INSERT INTO job_queue (id, content, status, batch, stage, attempts, error_code, error_message,
                       reference, document_url, document_sha256, run_at, created_at, finished_at,
                       has_history)
SELECT n, '<a/>', CASE WHEN failed THEN 'ERROR' ELSE 'FINISHED' END, 'run-' || n / 50000,
       'EMAILING', 1, CASE WHEN failed THEN 'MAIL_REJECTED' END,
       CASE WHEN failed THEN
         'The server refused customer' || n || '@example.com: '
           || (ARRAY['550 no such user', '552 mailbox full', '554 spam', '551 moved'])[n / 100 % 4 + 1]
       END,
       'INV-' || n, 'file:/documents/' || n || '.pdf', repeat('0', 64), moment, moment, moment, 1
  FROM generate_series(1, {jobs}) n,
       LATERAL (SELECT n % 100 = 0 AS failed,
                       now() - interval '90 days' * ({jobs} - n) / {jobs} AS moment) about;

INSERT INTO job_recipient (job_id, address, mailbox, state)
SELECT n, 'customer' || n % 250000 || '@example.com', 'customer' || n % 250000 || '@example.com',
       CASE WHEN n % 100 = 0 THEN 'REFUSED' ELSE 'SENT' END
  FROM generate_series(1, {jobs}) n;

INSERT INTO job_event (job_id, happened_at, kind, actor)
SELECT id, finished_at, CASE status WHEN 'ERROR' THEN 'FAILED' ELSE 'FINISHED' END, 'worker-1'
  FROM job_queue;

SELECT setval('job_queue_ids', {jobs});
