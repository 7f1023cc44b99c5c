# SQL Server in place of PostgreSQL: see docs/containers.md.
x-database: &database
  environment:
    PDF_PRINTER_DB_URL: jdbc:sqlserver://database:1433;databaseName=printer;trustServerCertificate=true
    PDF_PRINTER_DB_USER: sa

services:
  migrate:
    <<: *database
    depends_on:
      create-database:
        condition: service_completed_successfully
  console: *database
  worker: *database

  database: !override
    image: &image mcr.microsoft.com/mssql/server:2022-latest
    environment:
      ACCEPT_EULA: ${ACCEPT_EULA:?set it to Y if you accept the terms of SQL Server Developer}
      MSSQL_SA_PASSWORD: Example_db_1
      SQLCMDPASSWORD: Example_db_1
    ports: ["127.0.0.1:1433:1433"]
    healthcheck:
      test: [CMD, /opt/mssql-tools18/bin/sqlcmd, -C, -b, -U, sa, -Q, SELECT 1]
      interval: 5s
      retries: 60

  create-database:
    image: *image
    entrypoint: [/opt/mssql-tools18/bin/sqlcmd, -C, -b, -S, database, -U, sa, -Q]
    command: ["IF DB_ID('printer') IS NULL CREATE DATABASE printer"]
    environment:
      SQLCMDPASSWORD: Example_db_1
    depends_on:
      database:
        condition: service_healthy

  contract:
    profiles: [test]
    build:
      context: ..
      dockerfile: docker/Dockerfile
      target: source
    command: [./scripts/test-contract, SqlServer]
    environment:
      PDF_PRINTER_TEST_SQLSERVER_URL: jdbc:sqlserver://database:1433;trustServerCertificate=true
      PDF_PRINTER_TEST_SQLSERVER_PASSWORD: Example_db_1
    volumes: ["maven:/root/.m2"]
    depends_on:
      database:
        condition: service_healthy

volumes:
  maven:
