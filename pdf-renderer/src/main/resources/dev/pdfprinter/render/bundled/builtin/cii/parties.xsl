<?xml version="1.0" encoding="UTF-8"?>
<!-- Parties in the Cross Industry Invoice. -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
                xmlns="urn:pdf-printer:layout:1"
                xmlns:p="urn:pdf-printer:library"
                xmlns:i="urn:pdf-printer:invoice"
                xmlns:ram="urn:un:unece:uncefact:data:standard:ReusableAggregateBusinessInformationEntity:100"
                xmlns:rsm="urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:100"
                xmlns:xs="http://www.w3.org/2001/XMLSchema"
                xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:function name="i:party-of" as="map(*)">
    <xsl:param name="party" as="element()?"/>
    <xsl:variable name="contact" select="$party/ram:DefinedTradeContact"/>
    <xsl:variable name="email" select="$contact/ram:EmailURIUniversalCommunication/ram:URIID"/>
    <xsl:variable name="endpoint" select="$party/ram:URIUniversalCommunication/ram:URIID"/>
    <xsl:variable name="legal" select="$party/ram:SpecifiedLegalOrganization"/>
    <xsl:sequence select="map {
        'names': ($party/ram:Name, $legal/ram:TradingBusinessName)[normalize-space()],
        'address': $party/ram:PostalTradeAddress ! i:address(
            (ram:LineOne, ram:LineTwo, ram:LineThree, ram:LineFour, ram:LineFive,
             string-join((ram:StreetName, ram:BuildingNumber), ' '), ram:PostOfficeBox),
            ram:PostcodeCode, ram:CityName, ram:CountrySubDivisionName, ram:CountryID ! normalize-space()),
        'email': head(($email, $endpoint[@schemeID = 'EM'])[normalize-space()]),
        'facts': (
            $party/ram:SpecifiedTaxRegistration/ram:ID
                ! i:facts(if (@schemeID = ('VA', 'VAT')) then 'vat-id' else 'tax-id', .),
            i:identifiers('registration', $legal/ram:ID),
            i:identifiers('identifier', $party/(ram:ID, ram:GlobalID)),
            i:facts('legal-form', $party/ram:Description),
            i:facts('contact', $contact/(ram:PersonName, ram:DepartmentName)),
            i:facts('phone', $contact/ram:TelephoneUniversalCommunication/ram:CompleteNumber),
            i:facts('email', $email),
            i:identifiers('electronic-address', $endpoint[not(. = $email)]))
      }"/>
  </xsl:function>
</xsl:stylesheet>
