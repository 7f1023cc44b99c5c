<?xml version="1.0" encoding="UTF-8"?>
<!-- Payment terms and instructions (BG-16), with the EPC QR code that banking apps scan. -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
                xmlns="urn:pdf-printer:layout:1"
                xmlns:p="urn:pdf-printer:library"
                xmlns:i="urn:pdf-printer:invoice"
                xmlns:xs="http://www.w3.org/2001/XMLSchema"
                xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:param name="payment-qr" as="xs:boolean" select="true()"/>

  <xsl:template name="i:payment">
    <xsl:variable name="terms" select="$i:invoice?terms[normalize-space()]"/>
    <xsl:variable name="facts" select="
        $i:invoice?means ! i:means-facts(.),
        i:facts('payment-reference', distinct-values($i:invoice?payment-references)),
        $i:invoice?payment-facts"/>
    <xsl:variable name="qr" select="if ($payment-qr) then i:epc-code() else ()"/>
    <xsl:if test="exists(($terms, $facts))">
      <box style="panel" margin="14 0 0" keep-together="true">
        <columns gap="6mm">
          <column>
            <h2>{p:label('payment')}</h2>
            <xsl:for-each select="$terms">
              <p whitespace="lines" margin="0 0 4">{p:trimmed(.)}</p>
            </xsl:for-each>
            <xsl:if test="exists($facts)">
              <table>
                <column width="34mm" style="label" padding="2 4 1 0"/>
                <column width="*" padding="1 0"/>
                <xsl:for-each select="$facts">
                  <row><cell header="true">{?1}</cell><cell>{?2}</cell></row>
                </xsl:for-each>
              </table>
            </xsl:if>
          </column>
          <xsl:if test="$qr">
            <column width="32mm" align="center">
              <qr width="23mm" correction="M" alt="{p:label('scan-to-pay')}" margin="0">{$qr}</qr>
              <p style="label" margin="0">{p:label('scan-to-pay')}</p>
            </column>
          </xsl:if>
        </columns>
      </box>
    </xsl:if>
  </xsl:template>

  <xsl:function name="i:means-facts" as="array(*)*">
    <xsl:param name="means" as="map(*)"/>
    <xsl:variable name="words" select="p:code('means', $means?code)"/>
    <xsl:sequence select="
        i:facts('payment-means', i:qualified($words, $means?texts[not(normalize-space() = $words)])),
        i:facts('account-name', $means?account-name),
        $means?accounts ! i:facts(if (i:iban(.)) then 'iban' else 'account', .),
        $means?bank ! i:facts(if (i:bic(.)) then 'bic' else 'bank', .),
        $means?facts"/>
  </xsl:function>

  <!-- EPC069-12, version 002. There is none where a scan could make anyone pay wrongly or twice. -->
  <xsl:function name="i:epc-code" as="xs:string?">
    <xsl:variable name="due" select="head($i:invoice?totals?due)"/>
    <xsl:variable name="codes" select="$i:invoice?means?code ! normalize-space()"/>
    <xsl:variable name="transfer" select="
        head($i:invoice?means[normalize-space(?code) = ('30', '31', '42', '58')][i:iban(head(?accounts))])"/>
    <xsl:variable name="payee" select="
        head(($transfer?account-name, $i:invoice?payee-name, $p:about?sender) ! normalize-space()[.])"/>
    <xsl:if test="
        $i:currency eq 'EUR' and not($i:is-credit) and not(i:is-foreign($due)) and exists($transfer) and $payee
        and not($codes = ('49', '59'))
        and matches(normalize-space($due), '^\+?\d{0,9}(\.\d{0,2}0{0,20})?$') and number($due) > 0">
      <xsl:variable name="reference" select="
          head(($i:invoice?payment-references ! normalize-space()[.], $p:about?reference))"/>
      <xsl:variable name="structured" select="i:checked($reference, '^RF[0-9]{2}[A-Z0-9]{1,21}$')"/>
      <xsl:variable name="code" select="string-join((
          'BCD', '002', '1', 'SCT', string(i:bic($transfer?bank)), substring($payee, 1, 70),
          i:iban(head($transfer?accounts)), 'EUR' || format-number(xs:decimal($due), '0.00'), '',
          if ($structured) then $structured else ('', $reference)), '&#10;')"/>
      <xsl:sequence select="$code[string-length($reference) le 140][i:utf-8-length(.) le 331]"/>
    </xsl:if>
  </xsl:function>

  <xsl:function name="i:iban" as="xs:string?">
    <xsl:param name="account" as="xs:string?"/>
    <xsl:sequence select="i:checked($account, '^[A-Z]{2}[0-9]{2}[A-Z0-9]{11,30}$')"/>
  </xsl:function>

  <xsl:function name="i:bic" as="xs:string?">
    <xsl:param name="bank" as="xs:string?"/>
    <xsl:sequence select="i:compact($bank)[matches(., '^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$')]"/>
  </xsl:function>

  <xsl:function name="i:compact" as="xs:string">
    <xsl:param name="text" as="xs:string?"/>
    <xsl:sequence select="upper-case(translate(normalize-space($text), ' &#160;', ''))"/>
  </xsl:function>

  <!-- The text without spaces, if it has the form and its check digits are right. By ISO 7064, the first
       four characters go to the end, and A to Z count as 10 to 35. -->
  <xsl:function name="i:checked" as="xs:string?">
    <xsl:param name="text" as="xs:string?"/>
    <xsl:param name="form" as="xs:string"/>
    <xsl:for-each select="i:compact($text)[matches(., $form)]">
      <xsl:variable name="digits" select="
          string-to-codepoints(substring(., 5) || substring(., 1, 4)) ! (if (. ge 65) then . - 55 else . - 48)"/>
      <xsl:sequence select=".[xs:integer(string-join($digits)) mod 97 eq 1]"/>
    </xsl:for-each>
  </xsl:function>

  <xsl:function name="i:utf-8-length" as="xs:integer">
    <xsl:param name="text" as="xs:string"/>
    <xsl:sequence select="sum(string-to-codepoints($text) ! (
        if (. lt 128) then 1 else if (. lt 2048) then 2 else if (. lt 65536) then 3 else 4))"/>
  </xsl:function>
</xsl:stylesheet>
