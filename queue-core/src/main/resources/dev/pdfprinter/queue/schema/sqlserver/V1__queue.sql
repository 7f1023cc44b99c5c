CREATE TABLE job_queue (
  id          bigint NOT NULL CONSTRAINT job_queue_key PRIMARY KEY,
  content     nvarchar(max) NOT NULL,
  status      nvarchar(20) NOT NULL,
  thread_name nvarchar(60) NULL
);
GO
