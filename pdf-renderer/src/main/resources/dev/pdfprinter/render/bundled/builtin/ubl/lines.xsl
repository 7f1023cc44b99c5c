<?xml version="1.0" encoding="UTF-8"?>
<!-- Lines, allowances, charges and taxes in UBL 2.1. -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
                xmlns="urn:pdf-printer:layout:1"
                xmlns:p="urn:pdf-printer:library"
                xmlns:i="urn:pdf-printer:invoice"
                xmlns:cac="urn:oasis:names:specification:ubl:schema:xsd:CommonAggregateComponents-2"
                xmlns:cbc="urn:oasis:names:specification:ubl:schema:xsd:CommonBasicComponents-2"
                xmlns:xs="http://www.w3.org/2001/XMLSchema"
                xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:function name="i:with-sub-lines" as="element()+">
    <xsl:param name="line" as="element()"/>
    <xsl:sequence select="$line, $line/(cac:SubInvoiceLine | cac:SubCreditNoteLine) ! i:with-sub-lines(.)"/>
  </xsl:function>

  <xsl:function name="i:line" as="map(*)">
    <xsl:param name="line" as="element()"/>
    <xsl:variable name="item" select="$line/cac:Item"/>
    <!-- Outside EN 16931, a line's rate is mostly in its own tax total. -->
    <xsl:variable name="taxed" select="$line/cac:TaxTotal/cac:TaxSubtotal/cac:TaxCategory"/>
    <xsl:variable name="categories" select="
        if ($taxed and not($item/cac:ClassifiedTaxCategory/cbc:Percent)) then $taxed else $item/cac:ClassifiedTaxCategory"/>
    <xsl:sequence select="$line ! map {
        'id': cbc:ID,
        'depth': count(ancestor::*) - 1,
        'name': head(($item/cbc:Name, $item/cbc:Description)),
        'texts': ($item/cbc:Description, cbc:Note),
        'quantity': cbc:InvoicedQuantity | cbc:CreditedQuantity,
        'price': cac:Price/cbc:PriceAmount,
        'price-base': cac:Price/cbc:BaseQuantity,
        'taxes': $categories ! i:tax(.),
        'amount': cbc:LineExtensionAmount,
        'adjustments': cac:AllowanceCharge ! i:allowance-or-charge(.),
        'facts': (
            i:identifiers('item-number', $item/cac:SellersItemIdentification/cbc:ID),
            i:identifiers('buyer-item-number', $item/cac:BuyersItemIdentification/cbc:ID),
            i:identifiers('standard-item-number', $item/cac:StandardItemIdentification/cbc:ID),
            i:facts('lot', $item/cac:ItemInstance/cac:LotIdentification/cbc:LotNumberID),
            i:facts('serial-number', $item/cac:ItemInstance/cbc:SerialID),
            i:identifiers('classification', $item/cac:CommodityClassification/(cbc:CommodityCode, cbc:ItemClassificationCode)),
            i:facts('origin', p:country($item/cac:OriginCountry/cbc:IdentificationCode)),
            $item/cac:AdditionalItemProperty ! [
                normalize-space(cbc:Name), string-join((cbc:Value, i:quantity(cbc:ValueQuantity)), ' ')],
            i:facts('period', cac:InvoicePeriod ! i:period(cbc:StartDate, cbc:EndDate)),
            i:facts('delivery-date', cac:Delivery/cbc:ActualDeliveryDate ! i:date(.)),
            i:facts('order', cac:OrderLineReference/cac:OrderReference/cbc:ID),
            i:facts('order-line', cac:OrderLineReference/cbc:LineID),
            i:facts('despatch-advice', cac:DespatchLineReference ! i:qualified(cac:DocumentReference/cbc:ID, cbc:LineID)),
            i:facts('preceding-invoice', cac:BillingReference/*[cbc:ID] ! i:dated(.)),
            i:facts('correction-reason', cac:DiscrepancyResponse/cbc:Description),
            i:identifiers('object', cac:DocumentReference/cbc:ID),
            i:facts('accounting', cbc:AccountingCost),
            cac:Price/cac:AllowanceCharge ! (
                i:facts('gross-price', i:price(cbc:BaseAmount)),
                i:facts(if (i:is-charge(.)) then 'charge' else 'price-discount', i:price(cbc:Amount))),
            cac:TaxTotal ! [head((i:name-of-total(.), $i:tax-name)), i:amount(cbc:TaxAmount)],
            cac:WithholdingTaxTotal ! i:facts('withheld', i:amount(cbc:TaxAmount)))
      }"/>
  </xsl:function>

  <xsl:function name="i:allowance-or-charge" as="map(*)">
    <xsl:param name="it" as="element()"/>
    <xsl:sequence select="$it ! map {
        'is-charge': i:is-charge(.),
        'reasons': cbc:AllowanceChargeReason,
        'code': cbc:AllowanceChargeReasonCode,
        (if (i:is-factor(.)) then 'factor' else 'percent'): cbc:MultiplierFactorNumeric,
        'base': cbc:BaseAmount,
        'amounts': cbc:Amount,
        'taxes': cac:TaxCategory ! i:tax(.)
      }"/>
  </xsl:function>

  <!-- A tenth is 10 in EN 16931 and Peppol, but 0.1 in UBL itself. The amounts tell which, if there is a base. -->
  <xsl:function name="i:is-factor" as="xs:boolean">
    <xsl:param name="it" as="element()"/>
    <xsl:variable name="multiplier" select="abs(number($it/cbc:MultiplierFactorNumeric))"/>
    <xsl:variable name="share" select="abs(number($it/cbc:Amount) div number($it/cbc:BaseAmount[number() ne 0]))"/>
    <xsl:sequence select="
        if ($share > 0) then abs($share - $multiplier) lt $multiplier div 2
        else $multiplier lt 1 and not(matches(string(root($it)/*/cbc:CustomizationID), 'en16931|peppol'))"/>
  </xsl:function>

  <xsl:function name="i:is-charge" as="xs:boolean">
    <xsl:param name="it" as="element()"/>
    <xsl:sequence select="normalize-space($it/cbc:ChargeIndicator) = ('true', '1')"/>
  </xsl:function>

  <xsl:function name="i:tax" as="map(*)">
    <xsl:param name="category" as="element()"/>
    <xsl:variable name="subtotal" select="$category/parent::cac:TaxSubtotal"/>
    <xsl:sequence select="$category ! map {
        'scheme': head(cac:TaxScheme ! (cbc:ID[translate(., '0123456789', '')], cbc:Name, cbc:ID, cbc:TaxTypeCode)),
        'category': cbc:ID ! i:category-code(.),
        'rate': head((cbc:Percent, $subtotal/cbc:Percent)),
        'base': $subtotal/cbc:TaxableAmount,
        'amount': $subtotal/cbc:TaxAmount,
        'converted': $subtotal/cbc:TransactionCurrencyTaxAmount[i:is-foreign(.)],
        'reasons': cbc:TaxExemptionReason,
        'reason-code': cbc:TaxExemptionReasonCode
      }"/>
  </xsl:function>

  <!-- Where each tax has a total of its own, that total goes by the tax's name. -->
  <xsl:function name="i:name-of-total" as="xs:string?">
    <xsl:param name="total" as="element()"/>
    <xsl:variable name="names" select="
        distinct-values($total/cac:TaxSubtotal/cac:TaxCategory ! i:scheme-name(i:tax(.)?scheme))"/>
    <xsl:sequence select="$names[count($names) eq 1]"/>
  </xsl:function>
</xsl:stylesheet>
