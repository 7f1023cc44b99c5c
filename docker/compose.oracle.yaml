# Oracle Database Free in place of PostgreSQL: see docs/containers.md.
x-database: &database
  environment:
    PDF_PRINTER_DB_URL: jdbc:oracle:thin:@//database:1521/FREEPDB1

services:
  migrate:
    <<: *database
  console: *database
  worker: *database

  database: !override
    image: gvenzl/oracle-free:23-slim-faststart
    environment:
      ORACLE_PASSWORD: Example_admin_1
      APP_USER: printer
      APP_USER_PASSWORD: Example_db_1
    ports: ["127.0.0.1:1521:1521"]
    healthcheck:
      test: [CMD, healthcheck.sh]
      interval: 5s
      retries: 120

  contract:
    profiles: [test]
    build:
      context: ..
      dockerfile: docker/Dockerfile
      target: source
    command: [./scripts/test-contract, Oracle]
    environment:
      PDF_PRINTER_TEST_ORACLE_URL: jdbc:oracle:thin:@//database:1521/FREEPDB1
      PDF_PRINTER_TEST_ORACLE_PASSWORD: Example_admin_1
    volumes: ["maven:/root/.m2"]
    depends_on:
      database:
        condition: service_healthy

volumes:
  maven:
