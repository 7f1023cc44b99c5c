description: An electricity bill in Portuguese, loaded from tables, with a boleto and a PIX code

# A job is only keys: <conta instalacao="4201" mes="2026-11"/>
root: conta
schema: conta.xsd
stylesheet: conta.xsl

data:
  # With no source, these run on the queue's database. tables.sql creates their tables.
  timeout: 10s
  max-rows: 1000
  queries:
    fatura:
      required: true
      sql: |
        SELECT f.numero, f.emissao, f.vencimento, f.leitura_anterior, f.leitura_atual, f.consumo_kwh,
               f.total, f.codigo_barras, f.linha_digitavel, f.pix, f.aviso,
               c.nome, c.endereco, c.cidade, c.email
          FROM luz_fatura f
          JOIN luz_cliente c ON c.instalacao = f.instalacao
         WHERE f.instalacao = :instalacao AND f.mes = :mes
      parameters:
        instalacao: xs:integer(/conta/@instalacao)
        mes: /conta/@mes
    itens:
      required: true
      sql: SELECT descricao, kwh, tarifa, valor FROM luz_item WHERE fatura = :numero ORDER BY posicao
      parameters:
        numero: $data/fatura/row/numero
    historico:
      sql: SELECT mes, kwh FROM luz_consumo WHERE instalacao = :instalacao AND mes <= :mes ORDER BY mes DESC
      parameters:
        instalacao: xs:integer(/conta/@instalacao)
        mes: /conta/@mes

settings:
  language: pt-BR
  color: "#b4530a"
  footer: Luz do Vale Energia S.A. · Empresa fictícia · atendimento@luzdovale.example.com
  mail-subject: Sua conta de luz de {mes}
  mail-text: |
    Olá, {cliente}.

    Sua conta de {mes} está em anexo: {total}, com vencimento em {vencimento}.

    Linha digitável:
    {linha}

    PIX copia e cola:
    {pix}

    Luz do Vale Energia
  attachment-name: conta-{reference}
