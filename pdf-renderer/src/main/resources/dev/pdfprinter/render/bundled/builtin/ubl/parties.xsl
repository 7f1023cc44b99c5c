<?xml version="1.0" encoding="UTF-8"?>
<!-- Parties and places in UBL 2.1. -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
                xmlns="urn:pdf-printer:layout:1"
                xmlns:p="urn:pdf-printer:library"
                xmlns:i="urn:pdf-printer:invoice"
                xmlns:cac="urn:oasis:names:specification:ubl:schema:xsd:CommonAggregateComponents-2"
                xmlns:cbc="urn:oasis:names:specification:ubl:schema:xsd:CommonBasicComponents-2"
                xmlns:xs="http://www.w3.org/2001/XMLSchema"
                xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:function name="i:party-of" as="map(*)">
    <xsl:param name="party" as="element()?"/>
    <xsl:param name="accounts" as="element()*"/>
    <xsl:variable name="contact" select="$party/cac:Contact"/>
    <xsl:variable name="endpoint" select="$party/cbc:EndpointID"/>
    <xsl:sequence select="map {
        'names': ($party/cac:PartyLegalEntity/cbc:RegistrationName, $party/cac:PartyName/cbc:Name,
                  $party/cac:PartyTaxScheme/cbc:RegistrationName,
                  $party/cac:Person ! string-join((cbc:FirstName, cbc:MiddleName, cbc:FamilyName), ' '))[normalize-space()],
        'address': head(($party/cac:PostalAddress, $party/cac:PhysicalLocation/cac:Address,
                         $party/cac:PartyLegalEntity/cac:RegistrationAddress)) ! i:address-of(.),
        'email': head(($contact/cbc:ElectronicMail, $endpoint[@schemeID = 'EM'])[normalize-space()]),
        'facts': (
            $party/cac:PartyTaxScheme ! i:facts(
                if (upper-case(normalize-space(cac:TaxScheme/cbc:ID)) eq 'VAT') then 'vat-id' else 'tax-id', cbc:CompanyID),
            i:facts('tax-office', i:tax-office($party)),
            i:identifiers('registration', $party/cac:PartyLegalEntity/cbc:CompanyID),
            i:identifiers('identifier', ($party/cac:PartyIdentification/cbc:ID[not(@schemeID = 'SEPA')], $accounts)),
            i:facts('legal-form', $party/cac:PartyLegalEntity/cbc:CompanyLegalForm),
            i:facts('contact', $contact/cbc:Name),
            i:facts('phone', $contact/cbc:Telephone),
            i:facts('email', $contact/cbc:ElectronicMail),
            i:identifiers('electronic-address', $endpoint[not(. = $contact/cbc:ElectronicMail)]),
            i:facts('website', $party/cbc:WebsiteURI))
      }"/>
  </xsl:function>

  <xsl:function name="i:place-of" as="map(*)">
    <xsl:param name="delivery" as="element()"/>
    <xsl:sequence select="$delivery ! map {
        'names': (cac:DeliveryParty/(cac:PartyName/cbc:Name, cac:PartyLegalEntity/cbc:RegistrationName),
                  cac:DeliveryLocation/cbc:Name),
        'address': head((cac:DeliveryLocation/cac:Address, cac:DeliveryAddress, cac:DeliveryParty/cac:PostalAddress))
                   ! i:address-of(.),
        'facts': i:identifiers('identifier', cac:DeliveryLocation/cbc:ID)
      }"/>
  </xsl:function>

  <xsl:function name="i:address-of" as="xs:string*">
    <xsl:param name="address" as="element()"/>
    <xsl:variable name="number" select="$address/cbc:BuildingNumber[not(. = tokenize(../cbc:StreetName))]"/>
    <xsl:variable name="number-first" select="
        $address/cac:Country/cbc:IdentificationCode = ('AU', 'CA', 'FR', 'GB', 'IE', 'NZ', 'SA', 'SG', 'US')"/>
    <xsl:sequence select="$address ! (
        i:address(
            (cbc:Department, cbc:BuildingName,
             string-join(if ($number-first) then ($number, cbc:StreetName) else (cbc:StreetName, $number), ' '),
             cbc:AdditionalStreetName, string-join((cbc:BlockName, cbc:PlotIdentification, cbc:Floor, cbc:Room), ', '),
             cbc:Postbox, cac:AddressLine/cbc:Line, cbc:CitySubdivisionName, cbc:District),
            cbc:PostalZone, cbc:CityName, (head((cbc:CountrySubentity, cbc:CountrySubentityCode)), cbc:Region),
            cac:Country/cbc:IdentificationCode ! normalize-space()),
        cac:Country[not(cbc:IdentificationCode)]/cbc:Name)"/>
  </xsl:function>
</xsl:stylesheet>
