<!-- How invoice.xsl writes single terms, in English, German or French. -->
<xsl:stylesheet version="3.0" exclude-result-prefixes="#all"
    xmlns:a="urn:oasis:names:specification:ubl:schema:xsd:CommonAggregateComponents-2"
    xmlns:b="urn:oasis:names:specification:ubl:schema:xsd:CommonBasicComponents-2"
    xmlns:f="urn:example:invoice" xmlns:xs="http://www.w3.org/2001/XMLSchema"
    xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:param name="wording" as="map(*)" required="yes"/>

  <xsl:variable name="language" as="xs:string" select="
      let $countries := ($seller, $buyer)/a:PostalAddress/a:Country/b:IdentificationCode
      return if (not($countries != 'DE')) then 'de' else if (not($countries != 'FR')) then 'fr' else 'en'"/>
  <xsl:variable name="words" as="map(*)" select="$wording($language)"/>
  <xsl:variable name="colon" select="$words?colon"/>
  <xsl:variable name="currency" select="string(/*/b:DocumentCurrencyCode)"/>
  <xsl:variable name="schemes" as="map(*)" select="map {
      '0002': 'SIRENE', '0088': 'GLN', '0160': 'GTIN', '0184': 'CVR', '0198': 'SE-nummer', '0204': 'Leitweg-ID',
      '0208': 'KBO/BCE', '9930': 'USt-IdNr.', 'IB': 'ISBN', 'EM': '', 'ZZZ': '' }"/>

  <xsl:decimal-format name="de" decimal-separator="," grouping-separator="."/>
  <xsl:decimal-format name="fr" decimal-separator="," grouping-separator="&#160;"/>

  <xsl:function name="f:amount" as="xs:string">
    <xsl:param name="value" as="xs:decimal"/>
    <xsl:sequence select="
        if ($language eq 'de') then format-number($value, '#.##0,00####', 'de')
        else if ($language eq 'fr') then format-number($value, '#&#160;##0,00####', 'fr')
        else format-number($value, '#,##0.00####')"/>
  </xsl:function>

  <xsl:function name="f:number" as="xs:string">
    <xsl:param name="value" as="xs:decimal"/>
    <xsl:sequence select="
        if ($language eq 'de') then format-number($value, '#.##0,######', 'de')
        else if ($language eq 'fr') then format-number($value, '#&#160;##0,######', 'fr')
        else format-number($value, '#,##0.######')"/>
  </xsl:function>

  <xsl:function name="f:money" as="xs:string">
    <xsl:param name="it" as="element()"/>
    <xsl:sequence select="
        if ($language eq 'en') then $it/@currencyID || '&#160;' || f:amount($it) else f:amount($it) || '&#160;' || $it/@currencyID"/>
  </xsl:function>

  <xsl:function name="f:percent" as="xs:string">
    <xsl:param name="value" as="xs:decimal"/>
    <xsl:sequence select="f:number($value) || (if ($language eq 'en') then '%' else '&#160;%')"/>
  </xsl:function>

  <xsl:function name="f:quantity" as="xs:string">
    <xsl:param name="it" as="element()"/>
    <xsl:variable name="unit" select="tokenize($words('unit.' || $it/@unitCode), '\|')"/>
    <xsl:sequence select="f:number($it) || ' ' || (if (abs($it) eq 1) then head($unit) else $unit[last()])"/>
  </xsl:function>

  <xsl:function name="f:date" as="xs:string">
    <xsl:param name="date" as="xs:date"/>
    <xsl:sequence select="
        if ($language eq 'de') then format-date($date, '[D01].[M01].[Y]')
        else if ($language eq 'fr') then format-date($date, '[D01]/[M01]/[Y]')
        else format-date($date, '[D] [MNn,3-3] [Y]')"/>
  </xsl:function>

  <xsl:function name="f:with-tax" as="xs:string">
    <xsl:param name="label" as="xs:string"/>
    <xsl:sequence select="replace($words($label), '{tax}', $vat, 'q')"/>
  </xsl:function>

  <xsl:function name="f:facts" as="array(*)*">
    <xsl:param name="label" as="xs:string"/>
    <xsl:param name="values" as="xs:string*"/>
    <xsl:sequence select="$values[.] ! [$words($label), .]"/>
  </xsl:function>

  <xsl:function name="f:identifiers" as="array(*)*">
    <xsl:param name="label" as="xs:string"/>
    <xsl:param name="values" as="element()*"/>
    <xsl:sequence select="$values ! [$words($label), f:qualified(., (@schemeID, @listID) ! head(($schemes(string()), string())))]"/>
  </xsl:function>

  <xsl:function name="f:qualified" as="xs:string">
    <xsl:param name="text" as="xs:string?"/>
    <xsl:param name="remarks" as="xs:string*"/>
    <xsl:sequence select="$text || string-join($remarks, ', ')[.] ! (' (' || . || ')')"/>
  </xsl:function>

  <xsl:function name="f:inline" as="xs:string">
    <xsl:param name="facts" as="array(*)*"/>
    <xsl:sequence select="string-join($facts ! (?1 || $colon || ?2), ' · ')"/>
  </xsl:function>

  <xsl:function name="f:in-short" as="xs:string">
    <xsl:param name="lines" as="xs:string*"/>
    <xsl:param name="facts" as="array(*)*"/>
    <xsl:sequence select="string-join((string-join($lines, ', '), f:inline($facts))[.], ' · ')"/>
  </xsl:function>

  <xsl:function name="f:names" as="xs:string*">
    <xsl:param name="party" as="element()"/>
    <xsl:sequence select="distinct-values(($party/a:PartyLegalEntity/b:RegistrationName, $party/a:PartyName/b:Name))"/>
  </xsl:function>

  <xsl:function name="f:address" as="xs:string*">
    <xsl:param name="address" as="element()"/>
    <xsl:sequence select="$address ! (
        string-join((b:StreetName, b:BuildingNumber), ' '), b:AdditionalStreetName, a:AddressLine/b:Line, b:CitySubdivisionName,
        string-join((b:PostalZone, b:CityName), ' '), b:CountrySubentity,
        $words('country.' || a:Country/b:IdentificationCode))[.]"/>
  </xsl:function>

  <xsl:function name="f:tax-ids" as="array(*)*">
    <xsl:param name="party" as="element()"/>
    <xsl:sequence select="$party/a:PartyTaxScheme ! f:facts(if (a:TaxScheme/b:ID eq 'VAT') then 'vat-id' else 'tax-id', b:CompanyID)"/>
  </xsl:function>

  <xsl:function name="f:contacts" as="array(*)*">
    <xsl:param name="party" as="element()"/>
    <xsl:sequence select="$party ! (
        a:Contact ! (f:facts('contact', b:Name), f:facts('phone', b:Telephone), f:facts('email', b:ElectronicMail)),
        a:PartyLegalEntity ! (f:identifiers('registration', b:CompanyID), f:facts('legal-form', b:CompanyLegalForm)),
        f:identifiers('identifier', a:PartyIdentification/b:ID),
        f:identifiers('electronic-address', b:EndpointID[not(. = ../a:Contact/b:ElectronicMail)]))"/>
  </xsl:function>

  <xsl:function name="f:dates" as="array(*)*">
    <xsl:param name="owner" as="element()"/>
    <xsl:sequence select="$owner ! (
        f:facts('period', a:InvoicePeriod ! string-join(distinct-values((b:StartDate, b:EndDate)) ! f:date(.), ' – ')),
        f:facts('delivery-date', a:Delivery/b:ActualDeliveryDate ! f:date(.)),
        f:facts('preceding-invoice', a:BillingReference/a:InvoiceDocumentReference ! f:qualified(b:ID, b:IssueDate ! f:date(.))))"/>
  </xsl:function>

  <xsl:function name="f:references" as="array(*)*">
    <xsl:param name="invoice" as="element()"/>
    <xsl:sequence select="$invoice ! (
        f:facts('buyer-reference', b:BuyerReference),
        a:OrderReference ! (f:facts('order', b:ID[. ne 'NA']), f:facts('sales-order', b:SalesOrderID)),
        f:facts('contract', a:ContractDocumentReference/b:ID),
        f:facts('project', (a:ProjectReference, a:AdditionalDocumentReference[b:DocumentTypeCode = '50'])/b:ID),
        f:facts('tender', a:OriginatorDocumentReference/b:ID),
        f:facts('despatch-advice', a:DespatchDocumentReference/b:ID),
        f:facts('receipt-advice', a:ReceiptDocumentReference/b:ID),
        f:identifiers('object', a:AdditionalDocumentReference[b:DocumentTypeCode = '130']/b:ID),
        f:facts('accounting', b:AccountingCost),
        f:facts('delivered-by', a:Delivery/b:LatestDeliveryDate ! f:date(.)),
        f:facts('tax-point', b:TaxPointDate ! f:date(.)),
        f:facts('exemption-code', a:TaxTotal/a:TaxSubtotal/a:TaxCategory/b:TaxExemptionReasonCode),
        f:facts('tax-currency', b:TaxCurrencyCode[. ne $currency]),
        f:facts('issue-time', b:IssueTime),
        f:facts('uuid', b:UUID))"/>
  </xsl:function>

  <xsl:function name="f:line-references" as="array(*)*">
    <xsl:param name="line" as="element()"/>
    <xsl:sequence select="$line ! (
        f:facts('order-line', a:OrderLineReference/b:LineID),
        f:identifiers('object', a:DocumentReference/b:ID),
        f:facts('accounting', b:AccountingCost),
        a:Item ! (
            f:identifiers('buyer-item-number', a:BuyersItemIdentification/b:ID),
            f:identifiers('standard-item-number', a:StandardItemIdentification/b:ID),
            f:identifiers('classification', a:CommodityClassification/b:ItemClassificationCode)))"/>
  </xsl:function>

  <xsl:function name="f:means" as="array(*)*">
    <xsl:param name="means" as="element()"/>
    <xsl:sequence select="$means ! (
        f:facts('payment-means', b:PaymentMeansCode[. ne '1'] ! f:qualified($words('means.' || .), (@name[. ne $words('means.' || ..)], ../b:InstructionNote))),
        a:PayeeFinancialAccount ! (
            f:facts('account-name', b:Name),
            b:ID ! f:facts(if (f:is-iban(.)) then 'iban' else 'account', .),
            a:FinancialInstitutionBranch/b:ID ! f:facts(if (f:is-bic(.)) then 'bic' else 'bank', .)))"/>
  </xsl:function>

  <xsl:function name="f:is-iban" as="xs:boolean">
    <xsl:param name="account" as="xs:string?"/>
    <xsl:sequence select="matches($account, '^[A-Z]{2}[0-9]{2}[A-Z0-9 ]{11,}$')"/>
  </xsl:function>

  <xsl:function name="f:is-bic" as="xs:boolean">
    <xsl:param name="bank" as="xs:string"/>
    <xsl:sequence select="matches($bank, '^[A-Z]{6}[A-Z0-9]{2,5}$')"/>
  </xsl:function>

  <xsl:function name="f:unusual-tax" as="array(*)?">
    <xsl:param name="category" as="element()"/>
    <xsl:sequence select="$category/b:ID[. ne 'S'] ! [$vat, $words('tax.' || .)]"/>
  </xsl:function>

  <xsl:function name="f:adjustment" as="xs:string">
    <xsl:param name="it" as="element()"/>
    <xsl:sequence select="$it ! (
        string-join(($words(if (xs:boolean(b:ChargeIndicator)) then 'charge' else 'allowance'), b:AllowanceChargeReason), ' – ')
        || .[b:MultiplierFactorNumeric and b:BaseAmount] ! (', ' || $words?percent-of
            => replace('{percent}', f:percent(b:MultiplierFactorNumeric), 'q') => replace('{base}', f:amount(b:BaseAmount), 'q')))"/>
  </xsl:function>

  <xsl:function name="f:signed" as="xs:string">
    <xsl:param name="it" as="element()"/>
    <xsl:sequence select="f:amount(xs:decimal($it/b:Amount) * (if (xs:boolean($it/b:ChargeIndicator)) then 1 else -1))"/>
  </xsl:function>
</xsl:stylesheet>
