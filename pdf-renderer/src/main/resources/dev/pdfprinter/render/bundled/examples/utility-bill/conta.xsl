<?xml version="1.0" encoding="UTF-8"?>
<!-- An electricity bill. All but its two keys comes from the queries in type.yaml, as $data. -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
                xmlns="urn:pdf-printer:layout:1"
                xmlns:p="urn:pdf-printer:library"
                xmlns:xs="http://www.w3.org/2001/XMLSchema"
                xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:import href="builtin:/library/document.xsl"/>

  <xsl:param name="data" as="element(data)" required="yes"/>

  <xsl:variable name="fatura" select="$data/fatura/row"/>

  <xsl:variable name="p:about" select="map {
      'title': 'Conta de luz',
      'reference': $fatura/numero,
      'date': $fatura/emissao,
      'sender': 'Luz do Vale Energia S.A.',
      'to': $fatura/email,
      'cliente': $fatura/nome,
      'mes': p:date(/conta/@mes),
      'total': p:money($fatura/total, 'BRL'),
      'vencimento': p:date($fatura/vencimento),
      'linha': $fatura/linha_digitavel,
      'pix': $fatura/pix
    }"/>

  <xsl:template match="/conta">
    <xsl:call-template name="p:letterhead"/>
    <columns margin="0 0 14">
      <column>
        <h2>Cliente</h2>
        <p><b>{$fatura/nome}</b><br/>{$fatura/endereco}<br/>{$fatura/cidade}</p>
        <p><span style="label">Instalação </span>{@instalacao}</p>
      </column>
      <column>
        <h2>Leituras de {$p:about?mes}</h2>
        <p>
          <span style="label">Anterior </span>{p:number($fatura/leitura_anterior)}<br/>
          <span style="label">Atual </span>{p:number($fatura/leitura_atual)}<br/>
          <span style="label">Consumo </span><b>{p:quantity($fatura/consumo_kwh, 'KWH')}</b>
        </p>
      </column>
      <column width="54mm">
        <box style="panel">
          <p style="label" margin="0">Total a pagar</p>
          <p size="16pt" bold="true" color="{$color}" margin="0 0 4">{$p:about?total}</p>
          <p><span style="label">Vencimento </span><b>{$p:about?vencimento}</b></p>
        </box>
      </column>
    </columns>
    <xsl:apply-templates select="$data/itens, $data/historico[row]"/>
    <!-- A NULL has no element, so a bill without a notice gets no box. -->
    <xsl:for-each select="$fatura/aviso"><box style="panel">{.}</box></xsl:for-each>
  </xsl:template>

  <xsl:template match="itens">
    <table cell-style="ruled" margin="0 0 16">
      <column width="*"/>
      <column width="auto" style="figure"/>
      <column width="auto" style="figure"/>
      <column width="auto" style="figure"/>
      <head style="heading-row">
        <row><cell>Descrição</cell><cell>Quantidade</cell><cell>Tarifa (R$)</cell><cell>Valor (R$)</cell></row>
      </head>
      <xsl:for-each select="row">
        <row>
          <cell>{descricao}</cell>
          <cell>{p:quantity(kwh, 'KWH')}</cell>
          <cell>{p:price(tarifa, 'BRL')}</cell>
          <cell>{p:amount(valor, 'BRL')}</cell>
        </row>
      </xsl:for-each>
      <foot style="total">
        <row><cell span="3">Total a pagar</cell><cell>{$p:about?total}</cell></row>
      </foot>
    </table>
  </xsl:template>

  <xsl:template match="historico">
    <xsl:variable name="meses" select="reverse(subsequence(row, 1, 6))"/>
    <xsl:variable name="maior" select="max((1, $meses/xs:integer(kwh)))"/>
    <h2>Consumo dos últimos meses (kWh)</h2>
    <columns gap="4mm" margin="0 0 16" align="center">
      <xsl:for-each select="$meses">
        <column valign="bottom">
          <p margin="0">{p:number(kwh)}</p>
          <box height="{xs:integer(kwh) * 60 idiv $maior}pt" margin="1 16 3"
               background="{if (position() eq last()) then $color else '#d5dae1'}"/>
          <p style="label" margin="0">{p:date(mes)}</p>
        </column>
      </xsl:for-each>
    </columns>
  </xsl:template>

  <!-- The payment slip stands at the foot of the last page, to be torn off. -->
  <xsl:template name="p:page-extras">
    <fixed on="last" x="18mm" y="212mm" width="174mm" border-top="0.5pt #5b6675 dashed" padding="10 0 0">
      <columns>
        <column>
          <h2>Pague com boleto</h2>
          <p size="10pt" bold="true" wrap="false">{$fatura/linha_digitavel}</p>
          <columns margin="0 0 12">
            <column width="2*"><span style="label">Pagador</span><br/>{$fatura/nome}</column>
            <column><span style="label">Vencimento</span><br/>{$p:about?vencimento}</column>
            <column><span style="label">Valor</span><br/><b>{$p:about?total}</b></column>
          </columns>
          <barcode type="itf" width="103mm" height="13mm" alt="Código de barras do boleto">{$fatura/codigo_barras}</barcode>
        </column>
        <column width="44mm" align="center">
          <h2>Pague com PIX</h2>
          <qr width="34mm" alt="QR code do PIX">{$fatura/pix}</qr>
        </column>
      </columns>
    </fixed>
  </xsl:template>
</xsl:stylesheet>
