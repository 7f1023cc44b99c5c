-- The tables that type.yaml queries, with two made-up customers. The bank 999 and the PIX key do not exist.
-- Runs on SQLite, PostgreSQL, MariaDB and MySQL.
CREATE TABLE luz_cliente (
  instalacao INTEGER PRIMARY KEY,
  nome       VARCHAR(100) NOT NULL,
  endereco   VARCHAR(100) NOT NULL,
  cidade     VARCHAR(100) NOT NULL,
  email      VARCHAR(100)
);

CREATE TABLE luz_fatura (
  numero           VARCHAR(20) PRIMARY KEY,
  instalacao       INTEGER NOT NULL,
  mes              CHAR(7) NOT NULL,
  emissao          DATE NOT NULL,
  vencimento       DATE NOT NULL,
  leitura_anterior INTEGER NOT NULL,
  leitura_atual    INTEGER NOT NULL,
  consumo_kwh      INTEGER NOT NULL,
  total            DECIMAL(12, 2) NOT NULL,
  codigo_barras    CHAR(44) NOT NULL,
  linha_digitavel  VARCHAR(54) NOT NULL,
  pix              VARCHAR(512) NOT NULL,
  aviso            VARCHAR(500),
  UNIQUE (instalacao, mes)
);

CREATE TABLE luz_item (
  fatura    VARCHAR(20) NOT NULL,
  posicao   INTEGER NOT NULL,
  descricao VARCHAR(100) NOT NULL,
  kwh       INTEGER,
  tarifa    DECIMAL(12, 6),
  valor     DECIMAL(12, 2) NOT NULL,
  PRIMARY KEY (fatura, posicao)
);

CREATE TABLE luz_consumo (
  instalacao INTEGER NOT NULL,
  mes        CHAR(7) NOT NULL,
  kwh        INTEGER NOT NULL,
  PRIMARY KEY (instalacao, mes)
);

INSERT INTO luz_cliente VALUES
  (4201, 'Padaria Pão da Manhã Ltda.', 'Rua das Acácias, 120', '13000-000 Campinas, SP', 'padaria@example.com');
INSERT INTO luz_fatura VALUES
  ('202611-4201', 4201, '2026-11', '2026-11-30', '2026-12-10', 48210, 49734, 1524, 1257.35,
   '99995165600001257350000000000000002026114201', '99990.00004 00000.000000 20261.142010 5 16560000125735',
   '00020126470014br.gov.bcb.pix0125pix@luzdovale.example.com52040000530398654071257.355802BR5919LUZ DO VALE ENERGIA6008CAMPINAS62140510202611420163049A22',
   'Bandeira amarela em novembro: a geração de energia está mais cara. Evite o desperdício.');
INSERT INTO luz_item VALUES
  ('202611-4201', 1, 'Energia (TE)', 1524, 0.342871, 522.54),
  ('202611-4201', 2, 'Uso do sistema de distribuição (TUSD)', 1524, 0.451236, 687.68),
  ('202611-4201', 3, 'Adicional de bandeira amarela', 1524, 0.018853, 28.73),
  ('202611-4201', 4, 'Contribuição de iluminação pública', NULL, NULL, 18.40);
INSERT INTO luz_consumo VALUES
  (4201, '2026-06', 1310), (4201, '2026-07', 1275), (4201, '2026-08', 1342),
  (4201, '2026-09', 1398), (4201, '2026-10', 1460), (4201, '2026-11', 1524);

INSERT INTO luz_cliente VALUES
  (4202, 'Ateliê São João', 'Avenida do Ipê, 45', '13000-000 Campinas, SP', 'atelie@example.com');
INSERT INTO luz_fatura VALUES
  ('202611-4202', 4202, '2026-11', '2026-11-30', '2026-12-10', 9034, 9246, 212, 190.75,
   '99992165600000190750000000000000002026114202', '99990.00004 00000.000000 20261.142028 2 16560000019075',
   '00020126470014br.gov.bcb.pix0125pix@luzdovale.example.com5204000053039865406190.755802BR5919LUZ DO VALE ENERGIA6008CAMPINAS6214051020261142026304BF3D',
   NULL);
INSERT INTO luz_item VALUES
  ('202611-4202', 1, 'Energia (TE)', 212, 0.342871, 72.69),
  ('202611-4202', 2, 'Uso do sistema de distribuição (TUSD)', 212, 0.451236, 95.66),
  ('202611-4202', 3, 'Adicional de bandeira amarela', 212, 0.018853, 4.00),
  ('202611-4202', 4, 'Contribuição de iluminação pública', NULL, NULL, 18.40);
INSERT INTO luz_consumo VALUES
  (4202, '2026-06', 188), (4202, '2026-07', 174), (4202, '2026-08', 169),
  (4202, '2026-09', 181), (4202, '2026-10', 203), (4202, '2026-11', 212);
