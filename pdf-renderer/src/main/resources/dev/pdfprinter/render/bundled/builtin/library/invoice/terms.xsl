<?xml version="1.0" encoding="UTF-8"?>
<!-- How single business terms are written. A fact is the array [label, value]. -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
                xmlns="urn:pdf-printer:layout:1"
                xmlns:p="urn:pdf-printer:library"
                xmlns:i="urn:pdf-printer:invoice"
                xmlns:xs="http://www.w3.org/2001/XMLSchema"
                xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <!-- A fact for each value that is not blank. -->
  <xsl:function name="i:facts" as="array(*)*">
    <xsl:param name="label" as="xs:string"/>
    <xsl:param name="values" as="xs:string*"/>
    <xsl:sequence select="$values ! normalize-space()[.] ! [p:label($label), .]"/>
  </xsl:function>

  <!-- The same for identifiers, each with the scheme or list that it belongs to. -->
  <xsl:function name="i:identifiers" as="array(*)*">
    <xsl:param name="label" as="xs:string"/>
    <xsl:param name="values" as="element()*"/>
    <xsl:sequence select="$values[normalize-space()] ! [
        p:label($label), i:qualified(., string-join((@schemeID[. ne 'EM'], @listID, @listVersionID), ' '))]"/>
  </xsl:function>

  <xsl:function name="i:qualified" as="xs:string">
    <xsl:param name="text" as="xs:string?"/>
    <xsl:param name="remarks" as="xs:string*"/>
    <xsl:variable name="main" select="normalize-space($text)"/>
    <xsl:variable name="said" select="string-join($remarks ! normalize-space()[.], ', ')"/>
    <xsl:sequence select="if ($main and $said) then $main || ' (' || $said || ')' else $main || $said"/>
  </xsl:function>

  <xsl:function name="i:inline" as="xs:string">
    <xsl:param name="facts" as="array(*)*"/>
    <xsl:sequence select="string-join($facts ! (?1 || p:label('colon') || ?2), ' · ')"/>
  </xsl:function>

  <!-- What is not an ISO date or month, such as a week, is printed as it was sent. -->
  <xsl:function name="i:date" as="xs:string?">
    <xsl:param name="value" as="xs:string?"/>
    <xsl:sequence select="$value ! normalize-space()[.] ! (
        if (substring(., 5, 1) eq '-' and . gt '1' and (. castable as xs:date or . castable as xs:gYearMonth))
        then p:date(.) else .)"/>
  </xsl:function>

  <xsl:function name="i:period" as="xs:string?">
    <xsl:param name="start" as="xs:string?"/>
    <xsl:param name="end" as="xs:string?"/>
    <xsl:sequence select="
        if ($start eq $end) then i:date($start)
        else if ($start and $end) then i:date($start) || ' – ' || i:date($end)
        else if ($start) then p:label('period-from', map { 'date': i:date($start) })
        else $end ! p:label('period-until', map { 'date': i:date(.) })"/>
  </xsl:function>

  <!-- An amount names its currency only if that is not the invoice's. -->
  <xsl:function name="i:amount" as="xs:string?">
    <xsl:param name="amount" as="element()?"/>
    <xsl:sequence select="if (i:is-foreign($amount)) then i:money($amount) else p:amount($amount, $i:currency)"/>
  </xsl:function>

  <xsl:function name="i:price" as="xs:string?">
    <xsl:param name="price" as="element()?"/>
    <xsl:sequence select="
        if (i:is-foreign($price)) then p:price($price, $price/@currencyID) || '&#160;' || $price/@currencyID
        else p:price($price, $i:currency)"/>
  </xsl:function>

  <xsl:function name="i:money" as="xs:string?">
    <xsl:param name="amount" as="element()?"/>
    <xsl:sequence select="p:money($amount, head(($amount/@currencyID ! normalize-space()[.], $i:currency)))"/>
  </xsl:function>

  <xsl:function name="i:is-foreign" as="xs:boolean">
    <xsl:param name="amount" as="element()?"/>
    <xsl:sequence select="exists($amount/@currencyID[not(normalize-space() = ($i:currency, ''))])"/>
  </xsl:function>

  <!-- What reduces the total is sent as a positive amount, and stands in the column with a minus. -->
  <xsl:function name="i:deducted" as="xs:string?">
    <xsl:param name="amount" as="element()?"/>
    <xsl:sequence select="i:amount($amount) ! (
        if (contains(., '-')) then translate(., '-', '+') else if (number($amount) eq 0) then . else '-' || .)"/>
  </xsl:function>

  <xsl:function name="i:quantity" as="xs:string?">
    <xsl:param name="quantity" as="element()?"/>
    <xsl:sequence select="p:quantity($quantity, $quantity/@unitCode)"/>
  </xsl:function>

  <!-- The order of town, region and postcode follows the country's custom. -->
  <xsl:function name="i:address" as="xs:string*">
    <xsl:param name="street" as="xs:string*"/>
    <xsl:param name="postcode" as="xs:string?"/>
    <xsl:param name="town" as="xs:string?"/>
    <xsl:param name="region" as="xs:string*"/>
    <xsl:param name="country" as="xs:string?"/>
    <xsl:sequence select="
        $street,
        if ($country = ('US', 'CA', 'AU', 'NZ', 'SG', 'JP', 'IN')) then string-join(($town, $region, $postcode), ' ')
        else if ($country = ('GB', 'IE')) then ($town, $region, $postcode)
        else (string-join(($postcode, $town), ' '), $region),
        p:country($country)"/>
  </xsl:function>
</xsl:stylesheet>
