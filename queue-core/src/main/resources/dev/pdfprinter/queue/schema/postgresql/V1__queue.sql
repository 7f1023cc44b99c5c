CREATE TABLE job_queue (
  id          bigint PRIMARY KEY,
  content     text NOT NULL,
  status      varchar(20) NOT NULL,
  thread_name varchar(60)
);
