<?xml version="1.0" encoding="UTF-8"?>
<!-- Turns a job's XML into layout XML. The library adds the page, the footer and the mail. -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
                xmlns="urn:pdf-printer:layout:1"
                xmlns:p="urn:pdf-printer:library"
                xmlns:xs="http://www.w3.org/2001/XMLSchema"
                xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:import href="builtin:/library/document.xsl"/>

  <!-- What the library needs to know. Each entry is also a {placeholder} for type.yaml. -->
  <xsl:variable name="p:about" select="/@ROOT@ ! map {
      'title': 'Order confirmation',
      'reference': @number,
      'date': @date,
      'sender': 'Example Ltd',
      'to': customer/email,
      'customer': customer/name,
      'total': p:money(total, @currency)
    }"/>

  <xsl:template match="/@ROOT@">
    <xsl:call-template name="p:letterhead"/>
    <p><b>{customer/name}</b><br/>{p:long-date(@date)}</p>
    <table cell-style="ruled" margin="12 0">
      <column width="*"/>
      <column width="auto" style="figure"/>
      <column width="auto" style="figure"/>
      <head style="heading-row">
        <row>
          <cell>{p:label('description')}</cell>
          <cell>{p:label('quantity')}</cell>
          <cell>{p:label('amount')}</cell>
        </row>
      </head>
      <xsl:for-each select="item">
        <row>
          <cell>{@name}</cell>
          <cell>{p:number(@quantity)}</cell>
          <cell>{p:amount(@amount, ../@currency)}</cell>
        </row>
      </xsl:for-each>
      <foot style="total">
        <row>
          <cell span="2">{p:label('total')}</cell>
          <cell>{p:money(total, @currency)}</cell>
        </row>
      </foot>
    </table>
  </xsl:template>
</xsl:stylesheet>
