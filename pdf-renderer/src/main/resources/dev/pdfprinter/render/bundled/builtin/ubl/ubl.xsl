<?xml version="1.0" encoding="UTF-8"?>
<!-- Where UBL 2.1 keeps the business terms of EN 16931, and some that are common outside it. -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
                xmlns="urn:pdf-printer:layout:1"
                xmlns:p="urn:pdf-printer:library"
                xmlns:i="urn:pdf-printer:invoice"
                xmlns:cac="urn:oasis:names:specification:ubl:schema:xsd:CommonAggregateComponents-2"
                xmlns:cbc="urn:oasis:names:specification:ubl:schema:xsd:CommonBasicComponents-2"
                xmlns:xs="http://www.w3.org/2001/XMLSchema"
                xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:import href="../library/invoice/page.xsl"/>
  <xsl:import href="parties.xsl"/>
  <xsl:import href="lines.xsl"/>
  <xsl:import href="national.xsl"/>

  <xsl:variable name="p:document-language" as="xs:string*" select="/* ! (
      cbc:Note/@languageID,
      cac:AccountingCustomerParty/cac:Party/cac:Language/(cbc:LocaleCode, cbc:ID),
      head((cac:InvoiceLine, cac:CreditNoteLine))/cac:Item/*/@languageID) ! string()"/>

  <xsl:variable name="i:invoice-currency" as="xs:string?" select="
      /* ! head((cbc:DocumentCurrencyCode, cac:LegalMonetaryTotal/cbc:PayableAmount/@currencyID))"/>

  <xsl:variable name="i:invoice" as="map(*)" select="/* ! map {
      'number': cbc:ID,
      'type': (cbc:InvoiceTypeCode | cbc:CreditNoteTypeCode) ! i:type-code(.),
      'credit-note': local-name() eq 'CreditNote',
      'issue-date': cbc:IssueDate,
      'due-dates': (cbc:DueDate, cac:PaymentMeans/cbc:PaymentDueDate, cac:PaymentTerms/cbc:PaymentDueDate),
      'buyer-reference': cbc:BuyerReference,
      'references': i:references(.),
      'notes': cbc:Note,
      'seller': cac:AccountingSupplierParty ! i:party-of(cac:Party, cbc:CustomerAssignedAccountID),
      'buyer': cac:AccountingCustomerParty ! i:party-of(
          cac:Party, (cbc:SupplierAssignedAccountID, cbc:CustomerAssignedAccountID)),
      'others': (
          cac:Delivery ! ['deliver-to', i:place-of(.)],
          cac:PayeeParty ! ['payee', i:party-of(., ())],
          cac:TaxRepresentativeParty ! ['tax-representative', i:party-of(., ())],
          cac:BuyerCustomerParty ! ['ordered-by', i:party-of(cac:Party, cbc:SupplierAssignedAccountID)],
          cac:SellerSupplierParty ! ['supplied-by', i:party-of(cac:Party, cbc:CustomerAssignedAccountID)]),
      'lines': (cac:InvoiceLine | cac:CreditNoteLine) ! i:with-sub-lines(.),
      'adjustments': cac:AllowanceCharge ! i:allowance-or-charge(.),
      'taxes': cac:TaxTotal/cac:TaxSubtotal ! i:tax(cac:TaxCategory),
      'withheld-taxes': cac:WithholdingTaxTotal/cac:TaxSubtotal ! i:tax(cac:TaxCategory),
      'totals': cac:LegalMonetaryTotal ! map {
          'lines': cbc:LineExtensionAmount,
          'allowances': cbc:AllowanceTotalAmount,
          'charges': cbc:ChargeTotalAmount,
          'net': cbc:TaxExclusiveAmount[not(i:is-tax-total(.))],
          'tax': ../cac:TaxTotal[not(i:is-repeated(.))] ! map { 'name': i:name-of-total(.), 'amount': cbc:TaxAmount },
          'gross': cbc:TaxInclusiveAmount,
          'withheld': ../cac:WithholdingTaxTotal/cbc:TaxAmount,
          'paid': cbc:PrepaidAmount,
          'rounding': cbc:PayableRoundingAmount,
          'due': cbc:PayableAmount },
      'terms': cac:PaymentTerms/cbc:Note,
      'means': cac:PaymentMeans ! i:means(.),
      'payment-references': cac:PaymentMeans/cbc:PaymentID,
      'payment-facts': i:payment-facts(.),
      'payee-name': head(cac:PayeeParty/(cac:PartyName/cbc:Name | cac:PartyLegalEntity/cbc:RegistrationName)),
      'tax-code': i:tax-code(.),
      'documents': cac:AdditionalDocumentReference[
          cac:Attachment or cbc:DocumentDescription or not(cbc:DocumentTypeCode = ('130', '50'))] ! map {
          'id': cbc:ID,
          'description': (cbc:DocumentType, cbc:DocumentDescription, cbc:UUID),
          'address': cac:Attachment/cac:ExternalReference/cbc:URI,
          'file': cac:Attachment/cbc:EmbeddedDocumentBinaryObject }
    }"/>

  <!-- The total in the tax currency is often sent even when that is the invoice's own. -->
  <xsl:function name="i:is-repeated" as="xs:boolean">
    <xsl:param name="total" as="element()"/>
    <xsl:sequence select="not($total/cac:TaxSubtotal) and i:money($total/cbc:TaxAmount) = (
        $total/../cac:TaxTotal[cac:TaxSubtotal or . &lt;&lt; $total] ! i:money(cbc:TaxAmount))"/>
  </xsl:function>

  <xsl:function name="i:references" as="array(*)*">
    <xsl:param name="invoice" as="element()"/>
    <xsl:sequence select="$invoice ! (
        i:facts('preceding-invoice', cac:BillingReference/*[cbc:ID] ! i:dated(.)),
        i:facts('correction-reason', cac:DiscrepancyResponse/cbc:Description),
        i:facts('buyer-reference', cbc:BuyerReference),
        i:facts('order', cac:OrderReference ! i:dated(.)),
        i:facts('sales-order', cac:OrderReference/cbc:SalesOrderID),
        i:facts('contract', cac:ContractDocumentReference ! i:dated(.)),
        i:facts('project', (cac:ProjectReference, cac:AdditionalDocumentReference[cbc:DocumentTypeCode = '50'])/cbc:ID),
        i:facts('tender', cac:OriginatorDocumentReference/cbc:ID),
        i:facts('despatch-advice', cac:DespatchDocumentReference ! i:dated(.)),
        i:facts('receipt-advice', cac:ReceiptDocumentReference ! i:dated(.)),
        i:identifiers('object', cac:AdditionalDocumentReference[cbc:DocumentTypeCode = '130']/cbc:ID),
        i:facts('accounting', (cbc:AccountingCostCode, cbc:AccountingCost)),
        i:facts('period', cac:InvoicePeriod ! (i:period(cbc:StartDate, cbc:EndDate), cbc:Description)),
        i:facts('delivery-date', cac:Delivery/cbc:ActualDeliveryDate ! i:date(.)),
        i:facts('delivered-by', cac:Delivery/cbc:LatestDeliveryDate ! i:date(.)),
        i:facts('delivery-terms', cac:DeliveryTerms/(cbc:ID, cbc:SpecialTerms)),
        i:facts('tax-point', (i:date(cbc:TaxPointDate), cac:InvoicePeriod/cbc:DescriptionCode ! p:code('tax-point', .))),
        i:facts('tax-currency', cbc:TaxCurrencyCode[normalize-space() ne $i:currency]),
        i:facts('exchange-rate', distinct-values(
            (cac:TaxExchangeRate, cac:PricingExchangeRate, cac:PaymentExchangeRate)[cbc:CalculationRate] ! i:qualified(
                p:number(cbc:CalculationRate), cbc:SourceCurrencyCode || '/' || cbc:TargetCurrencyCode))),
        i:facts('issue-time', cbc:IssueTime[not(starts-with(., '00:00:00'))]),
        i:facts('uuid', cbc:UUID))"/>
  </xsl:function>

  <xsl:function name="i:dated" as="xs:string">
    <xsl:param name="reference" as="element()"/>
    <xsl:sequence select="$reference ! i:qualified(cbc:ID, i:date(cbc:IssueDate))"/>
  </xsl:function>

  <!-- EN 16931 puts a note's subject code (BT-21) before its text, as in #AAI#. -->
  <xsl:function name="i:note" as="map(*)">
    <xsl:param name="note" as="xs:string"/>
    <xsl:variable name="rest" select="substring-after($note, '#')"/>
    <xsl:sequence select="
        if (matches($note, '^\s*#[A-Z]{3}#\s*\S'))
        then map { 'subject': substring($rest, 1, 3), 'text': substring($rest, 5) }
        else map { 'text': $note }"/>
  </xsl:function>

  <xsl:function name="i:means" as="map(*)">
    <xsl:param name="means" as="element()"/>
    <xsl:variable name="account" select="$means/cac:PayeeFinancialAccount"/>
    <xsl:sequence select="$means ! map {
        'code': cbc:PaymentMeansCode,
        'texts': (cbc:PaymentMeansCode/@name, cbc:InstructionNote, $account/cbc:PaymentNote),
        'accounts': ($account/cbc:ID, cac:CreditAccount/cbc:AccountID),
        'account-name': $account/cbc:Name,
        'bank': head($account/cac:FinancialInstitutionBranch/(cbc:ID | cac:FinancialInstitution/cbc:ID)),
        'facts': (
            i:facts('bank', $account/cac:FinancialInstitutionBranch/(
                cbc:Name, cac:FinancialInstitution/(cbc:ID[../../cbc:ID], cbc:Name))),
            i:facts('payment-reference', cbc:InstructionID),
            i:facts('card', cac:CardAccount ! i:qualified(cbc:PrimaryAccountNumberID, cbc:NetworkID[. != 'NA'])),
            i:facts('card-holder', cac:CardAccount/cbc:HolderName),
            i:facts('mandate', cac:PaymentMandate/cbc:ID),
            i:facts('debited-account', (., cac:PaymentMandate)/cac:PayerFinancialAccount/cbc:ID))
      }"/>
  </xsl:function>

  <xsl:function name="i:payment-facts" as="array(*)*">
    <xsl:param name="invoice" as="element()"/>
    <xsl:sequence select="$invoice ! (
        i:facts('creditor-id', (cac:AccountingSupplierParty/cac:Party, cac:PayeeParty)
            /cac:PartyIdentification/cbc:ID[@schemeID = 'SEPA']),
        i:facts('early-discount', cac:PaymentTerms[cbc:SettlementDiscountPercent or cbc:SettlementDiscountAmount]
            ! i:qualified(
                string-join((p:percent(cbc:SettlementDiscountPercent), i:money(cbc:SettlementDiscountAmount)), ', '),
                cac:SettlementPeriod ! i:period(cbc:StartDate, cbc:EndDate))),
        i:facts('late-charge', cac:PaymentTerms ! (p:percent(cbc:PenaltySurchargePercent), i:money(cbc:PenaltyAmount))),
        i:facts('instalment', cac:PaymentTerms[cbc:Amount] ! i:qualified(i:money(cbc:Amount), i:date(cbc:PaymentDueDate))),
        i:facts('prepayment', cac:PrepaidPayment ! i:qualified(
            i:money(cbc:PaidAmount), (cbc:ID, cbc:InstructionID, i:date(head((cbc:PaidDate, cbc:ReceivedDate)))))))"/>
  </xsl:function>
</xsl:stylesheet>
