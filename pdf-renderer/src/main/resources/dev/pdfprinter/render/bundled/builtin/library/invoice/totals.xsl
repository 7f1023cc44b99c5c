<?xml version="1.0" encoding="UTF-8"?>
<!-- The tax breakdown (BG-23) beside the totals (BG-22). -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
                xmlns="urn:pdf-printer:layout:1"
                xmlns:p="urn:pdf-printer:library"
                xmlns:i="urn:pdf-printer:invoice"
                xmlns:xs="http://www.w3.org/2001/XMLSchema"
                xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <!-- VAT, GST or whatever else the invoice calls its tax, or just "Tax" if it has several. -->
  <xsl:variable name="i:tax-name" as="xs:string" select="
      let $names := distinct-values($i:invoice?taxes ! i:scheme-name(?scheme))
      return if (count($names) > 1) then p:label('tax') else head(($names, p:label('scheme.VAT')))"/>

  <!-- OTH is "other tax" in UNTDID 5153, which is no name. -->
  <xsl:function name="i:scheme-name" as="xs:string">
    <xsl:param name="scheme" as="xs:string?"/>
    <xsl:sequence select="
        if (normalize-space($scheme) eq 'OTH') then p:label('tax')
        else p:code('scheme', head(($scheme ! normalize-space()[.], 'VAT')))"/>
  </xsl:function>

  <xsl:template name="i:totals">
    <columns gap="8mm" keep-together="true" margin="0">
      <column>
        <xsl:sequence select="
            i:tax-breakdown($i:invoice?taxes, p:label('tax-category'), $i:tax-name),
            i:tax-breakdown($i:invoice?withheld-taxes, p:label('withheld'), p:label('amount'))"/>
        <xsl:for-each select="$i:invoice?tax-code">
          <qr width="36mm" correction="M" alt="{p:label('tax-code')}" margin="6 0 0">{.}</qr>
        </xsl:for-each>
      </column>
      <column width="76mm"><xsl:call-template name="i:sums"/></column>
    </columns>
  </xsl:template>

  <xsl:function name="i:tax-breakdown" as="element()?">
    <xsl:param name="taxes" as="map(*)*"/>
    <xsl:param name="heading" as="xs:string"/>
    <xsl:param name="amount-heading" as="xs:string"/>
    <xsl:if test="exists($taxes)">
      <table cell-style="sum" size="8pt" margin="0 0 4">
        <column width="*"/>
        <column width="auto" style="figure"/>
        <column width="auto" style="figure"/>
        <column width="auto" style="figure"/>
        <head style="label" bold="false" border-bottom="0.4pt #d5dae1">
          <row>
            <cell>{$heading}</cell>
            <cell>{p:label('rate')}</cell>
            <cell>{p:label('taxable')}</cell>
            <cell>{$amount-heading}</cell>
          </row>
        </head>
        <xsl:for-each select="$taxes">
          <xsl:variable name="category" select="p:code('tax', ?category)"/>
          <row>
            <cell>{i:qualified($category, i:scheme-name(?scheme)[. ne $amount-heading or not($category)])}</cell>
            <cell>{p:percent(?rate)}</cell>
            <cell>{?base ! i:amount(.)}</cell>
            <cell>{?amount ! i:amount(.)}</cell>
          </row>
          <xsl:for-each select="i:qualified(string-join(?reasons, ' '), ?reason-code)[.],
                                ?converted ! ($amount-heading || p:label('colon') || i:money(.))">
            <row><cell span="4" style="note" padding="0 5 3">{.}</cell></row>
          </xsl:for-each>
        </xsl:for-each>
      </table>
    </xsl:if>
  </xsl:function>

  <xsl:template name="i:sums">
    <xsl:variable name="sums" select="$i:invoice?totals"/>
    <xsl:variable name="tax" select="map { 'tax': $i:tax-name }"/>
    <table cell-style="sum">
      <column width="*"/>
      <column width="auto" style="figure"/>
      <xsl:sequence select="
          $sums?lines ! i:sum-row(p:label('sum-of-lines'), i:amount(.)),
          $sums?allowances ! i:sum-row(p:label('allowances'), i:deducted(.)),
          $sums?charges ! i:sum-row(p:label('charges'), i:amount(.)),
          $sums?net ! i:sum-row(p:label('net-total', $tax), i:amount(.)),
          $sums?tax[not(i:is-foreign(?amount))] ! i:sum-row(head((?name, $i:tax-name)), i:amount(?amount))"/>
      <xsl:for-each select="$sums?gross">
        <row bold="true"><cell header="true">{p:label('gross-total', $tax)}</cell><cell>{i:amount(.)}</cell></row>
      </xsl:for-each>
      <xsl:sequence select="
          $sums?withheld ! i:sum-row(p:label('withheld'), i:amount(.)),
          $sums?paid ! i:sum-row(p:label('paid'), i:deducted(.)),
          $sums?rounding ! i:sum-row(p:label('rounding'), i:amount(.))"/>
      <xsl:for-each select="$sums?due">
        <row style="total"><cell header="true">{$i:due-label}</cell><cell>{i:money(.)}</cell></row>
      </xsl:for-each>
      <xsl:sequence select="$sums?tax[i:is-foreign(?amount)] ! i:sum-row(
          i:qualified(head((?name, $i:tax-name)), ?amount/@currencyID), i:money(?amount))"/>
    </table>
  </xsl:template>

  <xsl:function name="i:sum-row" as="element()">
    <xsl:param name="label" as="xs:string"/>
    <xsl:param name="amount" as="xs:string"/>
    <row><cell header="true">{$label}</cell><cell>{$amount}</cell></row>
  </xsl:function>
</xsl:stylesheet>
