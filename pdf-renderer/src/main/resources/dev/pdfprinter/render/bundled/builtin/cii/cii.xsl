<?xml version="1.0" encoding="UTF-8"?>
<!-- Where the Cross Industry Invoice keeps the business terms of EN 16931, and those that Factur-X EXTENDED
     commonly adds. The schemas let nearly everything repeat, so whatever needs one value takes the first. -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
                xmlns="urn:pdf-printer:layout:1"
                xmlns:p="urn:pdf-printer:library"
                xmlns:i="urn:pdf-printer:invoice"
                xmlns:ram="urn:un:unece:uncefact:data:standard:ReusableAggregateBusinessInformationEntity:100"
                xmlns:rsm="urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:100"
                xmlns:xs="http://www.w3.org/2001/XMLSchema"
                xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:import href="../library/invoice/page.xsl"/>
  <xsl:import href="parties.xsl"/>
  <xsl:import href="lines.xsl"/>

  <xsl:variable name="i:head" select="/*/rsm:ExchangedDocument"/>
  <xsl:variable name="i:trade" select="/*/rsm:SupplyChainTradeTransaction"/>
  <xsl:variable name="i:agreement" select="$i:trade/ram:ApplicableHeaderTradeAgreement"/>
  <xsl:variable name="i:delivery" select="$i:trade/ram:ApplicableHeaderTradeDelivery"/>
  <xsl:variable name="i:settlement" select="$i:trade/ram:ApplicableHeaderTradeSettlement"/>
  <xsl:variable name="i:payment-terms" select="$i:settlement/ram:SpecifiedTradePaymentTerms"/>

  <xsl:variable name="p:document-language" as="xs:string*" select="
      $i:head ! (ram:LanguageID, ram:IncludedNote/ram:Content/@languageID) ! string()"/>

  <xsl:variable name="i:invoice-currency" as="xs:string?" select="
      head(($i:settlement/ram:InvoiceCurrencyCode, $i:settlement/*/ram:DuePayableAmount/@currencyID))"/>

  <xsl:variable name="i:invoice" as="map(*)" select="map {
      'number': $i:head/ram:ID,
      'type': $i:head/ram:TypeCode,
      'credit-note': false(),
      'factur-x': head(/*/rsm:ExchangedDocumentContext/ram:GuidelineSpecifiedDocumentContextParameter/ram:ID ! i:level(.)),
      'issue-date': i:iso($i:head/ram:IssueDateTime),
      'due-dates': $i:payment-terms/ram:DueDateDateTime ! i:iso(.),
      'buyer-reference': head($i:agreement/ram:BuyerReference),
      'references': i:references(),
      'notes': $i:head/ram:IncludedNote,
      'seller': i:party-of($i:agreement/ram:SellerTradeParty),
      'buyer': i:party-of($i:agreement/ram:BuyerTradeParty),
      'others': (
          $i:delivery/ram:ShipToTradeParty ! ['deliver-to', i:party-of(.)],
          $i:settlement/ram:PayeeTradeParty ! ['payee', i:party-of(.)],
          $i:agreement/ram:SellerTaxRepresentativeTradeParty ! ['tax-representative', i:party-of(.)],
          $i:settlement/ram:InvoiceeTradeParty ! ['invoicee', i:party-of(.)],
          $i:settlement/ram:InvoicerTradeParty ! ['invoicer', i:party-of(.)],
          $i:settlement/ram:PayerTradeParty ! ['payer', i:party-of(.)],
          $i:delivery/ram:UltimateShipToTradeParty ! ['deliver-to', i:party-of(.)],
          $i:delivery/ram:ShipFromTradeParty ! ['supplied-by', i:party-of(.)]),
      'lines': $i:trade/ram:IncludedSupplyChainTradeLineItem,
      'adjustments': (
          $i:settlement/ram:SpecifiedTradeAllowanceCharge ! i:allowance-or-charge(.),
          $i:settlement/ram:SpecifiedLogisticsServiceCharge ! map {
              'is-charge': true(), 'reasons': ram:Description, 'amounts': ram:AppliedAmount,
              'taxes': ram:AppliedTradeTax ! i:tax(.) }),
      'taxes': $i:settlement/ram:ApplicableTradeTax ! i:tax(.),
      'totals': $i:settlement/ram:SpecifiedTradeSettlementHeaderMonetarySummation ! map {
          'lines': ram:LineTotalAmount,
          'allowances': ram:AllowanceTotalAmount,
          'charges': ram:ChargeTotalAmount,
          'net': ram:TaxBasisTotalAmount,
          'tax': ram:TaxTotalAmount[not(i:money(.) = preceding-sibling::ram:TaxTotalAmount ! i:money(.))]
              ! map { 'amount': . },
          'gross': ram:GrandTotalAmount,
          'paid': ram:TotalPrepaidAmount,
          'rounding': ram:RoundingAmount,
          'due': ram:DuePayableAmount },
      'terms': $i:payment-terms/ram:Description,
      'means': $i:settlement/ram:SpecifiedTradeSettlementPaymentMeans ! i:means(.),
      'payment-references': $i:settlement/ram:PaymentReference,
      'payment-facts': i:payment-facts(),
      'payee-name': head($i:settlement/ram:PayeeTradeParty/ram:Name),
      'documents': $i:agreement/ram:AdditionalReferencedDocument[
          ram:AttachmentBinaryObject or ram:Name or ram:URIID or not(ram:TypeCode = ('130', '50'))] ! i:documents(.)
    }"/>

  <!-- The Factur-X or ZUGFeRD 2 profile that a specification identifier (BT-24) names. -->
  <xsl:function name="i:level" as="xs:string?">
    <xsl:param name="specification" as="xs:string"/>
    <xsl:variable name="id" select="lower-case(normalize-space($specification))"/>
    <xsl:variable name="profile" select="
        if (contains($id, 'urn:factur-x.eu:1p0:')) then substring-after($id, 'urn:factur-x.eu:1p0:')
        else if (contains($id, 'urn:zugferd.de:2p0:')) then substring-after($id, 'urn:zugferd.de:2p0:')
        else if ($id eq 'urn:cen.eu:en16931:2017') then 'en16931'
        else if (contains($id, ':xrechnung')) then 'xrechnung'
        else ''"/>
    <xsl:sequence select="map {
        'minimum': 'MINIMUM', 'basicwl': 'BASIC WL', 'basic': 'BASIC', 'en16931': 'EN 16931',
        'extended': 'EXTENDED', 'xrechnung': 'XRECHNUNG' }(substring-before($profile || '#', '#'))"/>
  </xsl:function>

  <xsl:function name="i:references" as="array(*)*">
    <xsl:variable name="additional" select="$i:agreement/ram:AdditionalReferencedDocument"/>
    <xsl:sequence select="
        i:facts('preceding-invoice', $i:settlement/ram:InvoiceReferencedDocument ! i:dated(.)),
        i:facts('document-name', $i:head/ram:Name),
        i:facts('buyer-reference', $i:agreement/ram:BuyerReference),
        i:facts('order', $i:agreement/ram:BuyerOrderReferencedDocument ! i:dated(.)),
        i:facts('sales-order', $i:agreement/ram:SellerOrderReferencedDocument ! i:dated(.)),
        i:facts('contract', $i:agreement/ram:ContractReferencedDocument ! i:dated(.)),
        i:facts('project', $i:agreement/ram:SpecifiedProcuringProject ! i:qualified(
            ram:ID, ram:Name[lower-case(.) ne 'project reference'][not(. = ../ram:ID)])),
        i:facts('tender', $additional[ram:TypeCode = '50'] ! i:dated(.)),
        i:facts('despatch-advice',
            $i:delivery/(ram:DespatchAdviceReferencedDocument, ram:DeliveryNoteReferencedDocument) ! i:dated(.)),
        i:facts('receipt-advice', $i:delivery/ram:ReceivingAdviceReferencedDocument ! i:dated(.)),
        i:facts('object', $additional[ram:TypeCode = '130'] ! i:dated(.)),
        i:facts('accounting', $i:settlement/ram:ReceivableSpecifiedTradeAccountingAccount/ram:ID),
        i:facts('period', $i:settlement/ram:BillingSpecifiedPeriod ! (i:period-of(.), ram:Description)),
        i:facts('delivery-date', $i:delivery/ram:ActualDeliverySupplyChainEvent/ram:OccurrenceDateTime ! i:date(i:iso(.))),
        i:facts('delivery-terms', $i:agreement/ram:ApplicableTradeDeliveryTerms/(ram:DeliveryTypeCode, ram:Description)),
        i:facts('tax-point', distinct-values($i:settlement/ram:ApplicableTradeTax ! (
            i:date(i:iso(ram:TaxPointDate)), p:code('tax-point', ram:DueDateTypeCode)))),
        i:facts('tax-currency', $i:settlement/ram:TaxCurrencyCode[normalize-space() ne $i:currency]),
        i:facts('exchange-rate', $i:settlement/ram:TaxApplicableTradeCurrencyExchange ! i:qualified(
            p:number(ram:ConversionRate), ram:SourceCurrencyCode || '/' || ram:TargetCurrencyCode))"/>
  </xsl:function>

  <xsl:function name="i:note" as="map(*)">
    <xsl:param name="note" as="element()"/>
    <xsl:sequence select="$note ! map { 'text': string-join(ram:Content, '&#10;'), 'subject': ram:SubjectCode }"/>
  </xsl:function>

  <xsl:function name="i:documents" as="map(*)+">
    <xsl:param name="reference" as="element()"/>
    <xsl:sequence select="
        for $n in 1 to max((1, count($reference/ram:AttachmentBinaryObject))) return $reference ! map {
            'id': ram:IssuerAssignedID, 'description': ram:Name, 'address': ram:URIID,
            'file': ram:AttachmentBinaryObject[$n] }"/>
  </xsl:function>

  <xsl:function name="i:means" as="map(*)">
    <xsl:param name="means" as="element()"/>
    <xsl:variable name="bank" select="$means/ram:PayeeSpecifiedCreditorFinancialInstitution"/>
    <xsl:sequence select="$means ! map {
        'code': ram:TypeCode,
        'texts': ram:Information,
        'accounts': ram:PayeePartyCreditorFinancialAccount ! (ram:IBANID, ram:ProprietaryID),
        'account-name': ram:PayeePartyCreditorFinancialAccount/ram:AccountName,
        'bank': head($bank/ram:BICID),
        'facts': (
            i:facts('bank', $bank/(ram:Name, ram:GermanBankleitzahlID)),
            i:facts('card', ram:ApplicableTradeSettlementFinancialCard/ram:ID),
            i:facts('card-holder', ram:ApplicableTradeSettlementFinancialCard/ram:CardholderName),
            i:facts('debited-account', ram:PayerPartyDebtorFinancialAccount/(ram:IBANID, ram:ProprietaryID)))
      }"/>
  </xsl:function>

  <xsl:function name="i:payment-facts" as="array(*)*">
    <xsl:sequence select="
        i:facts('mandate', $i:payment-terms/ram:DirectDebitMandateID),
        i:facts('creditor-id', $i:settlement/ram:CreditorReferenceID),
        i:facts('early-discount', $i:payment-terms/ram:ApplicableTradePaymentDiscountTerms ! i:condition(.)),
        i:facts('late-charge', $i:payment-terms/ram:ApplicableTradePaymentPenaltyTerms ! i:condition(.)),
        i:facts('instalment', $i:payment-terms/ram:PartialPaymentAmount ! i:qualified(
            i:money(.), i:date(i:iso(../ram:DueDateDateTime)))),
        i:facts('prepayment', $i:settlement/ram:SpecifiedAdvancePayment ! i:qualified(
            i:money(ram:PaidAmount), i:date(i:iso(ram:FormattedReceivedDateTime))))"/>
  </xsl:function>

  <xsl:function name="i:condition" as="xs:string">
    <xsl:param name="terms" as="element()"/>
    <xsl:sequence select="$terms ! i:qualified(
        string-join((p:percent(ram:CalculationPercent), (ram:ActualDiscountAmount, ram:ActualPenaltyAmount) ! i:money(.)), ', '),
        (i:quantity(ram:BasisPeriodMeasure), i:date(i:iso(ram:BasisDateTime)),
         ram:BasisAmount ! p:label('on-base', map { 'base': i:amount(.) })))"/>
  </xsl:function>

  <xsl:function name="i:dated" as="xs:string">
    <xsl:param name="reference" as="element()"/>
    <xsl:sequence select="$reference ! i:qualified(
        ram:IssuerAssignedID, (ram:ReferenceTypeCode, i:date(i:iso(ram:FormattedIssueDateTime))))"/>
  </xsl:function>

  <xsl:function name="i:period-of" as="xs:string?">
    <xsl:param name="period" as="element()"/>
    <xsl:sequence select="$period ! i:period(i:iso(ram:StartDateTime), i:iso(ram:EndDateTime))"/>
  </xsl:function>

  <!-- Format 102 of UNTDID 2379 is a day and 610 a month; 203 to 205 add a time to the day. -->
  <xsl:function name="i:iso" as="xs:string?">
    <xsl:param name="holder" as="element()?"/>
    <xsl:for-each select="head($holder/*[normalize-space()])">
      <xsl:variable name="text" select="normalize-space()"/>
      <xsl:variable name="month" select="substring($text, 1, 4) || '-' || substring($text, 5, 2)"/>
      <xsl:variable name="day" select="$month || '-' || substring($text, 7, 2)"/>
      <xsl:sequence select="
          if (local-name() eq 'DateTime') then substring-before($text, 'T')
          else if (@format = '610' and string-length($text) eq 6) then $month
          else if ((string-length($text) eq 8 or @format = ('203', '204', '205')) and $day castable as xs:date) then $day
          else $text"/>
    </xsl:for-each>
  </xsl:function>
</xsl:stylesheet>
