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
    <xsl:sequence select="$line ! map {
        'id': cbc:ID,
        'depth': count(ancestor::*) - 1,
        'name': head(($item/cbc:Name, $item/cbc:Description)),
        'texts': ($item/cbc:Description, cbc:Note),
        'quantity': cbc:InvoicedQuantity | cbc:CreditedQuantity,
        'price': cac:Price/cbc:PriceAmount,
        'price-base': cac:Price/cbc:BaseQuantity,
        'taxes': $item/cac:ClassifiedTaxCategory ! i:tax(.),
        'amount': cbc:LineExtensionAmount,
        'adjustments': cac:AllowanceCharge ! i:allowance-or-charge(.),
        'facts': (
            i:identifiers('item-number', $item/cac:SellersItemIdentification/cbc:ID),
            i:identifiers('buyer-item-number', $item/cac:BuyersItemIdentification/cbc:ID),
            i:identifiers('standard-item-number', $item/cac:StandardItemIdentification/cbc:ID),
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
            i:identifiers('object', cac:DocumentReference/cbc:ID),
            i:facts('accounting', cbc:AccountingCost),
            cac:Price/cac:AllowanceCharge ! (
                i:facts('gross-price', i:price(cbc:BaseAmount)),
                i:facts(if (i:is-charge(.)) then 'charge' else 'price-discount', i:price(cbc:Amount))),
            cac:TaxTotal ! [$i:tax-name, i:amount(cbc:TaxAmount)])
      }"/>
  </xsl:function>

  <xsl:function name="i:allowance-or-charge" as="map(*)">
    <xsl:param name="it" as="element()"/>
    <xsl:sequence select="$it ! map {
        'is-charge': i:is-charge(.),
        'reasons': cbc:AllowanceChargeReason,
        'code': cbc:AllowanceChargeReasonCode,
        'percent': cbc:MultiplierFactorNumeric,
        'base': cbc:BaseAmount,
        'amounts': cbc:Amount,
        'taxes': cac:TaxCategory ! i:tax(.)
      }"/>
  </xsl:function>

  <xsl:function name="i:is-charge" as="xs:boolean">
    <xsl:param name="it" as="element()"/>
    <xsl:sequence select="normalize-space($it/cbc:ChargeIndicator) = ('true', '1')"/>
  </xsl:function>

  <xsl:function name="i:tax" as="map(*)">
    <xsl:param name="category" as="element()"/>
    <xsl:variable name="subtotal" select="$category/parent::cac:TaxSubtotal"/>
    <xsl:sequence select="$category ! map {
        'scheme': head(cac:TaxScheme ! (cbc:ID[translate(., '0123456789', '')], cbc:Name, cbc:ID)),
        'category': cbc:ID,
        'rate': head((cbc:Percent, $subtotal/cbc:Percent)),
        'base': $subtotal/cbc:TaxableAmount,
        'amount': $subtotal/cbc:TaxAmount,
        'reasons': cbc:TaxExemptionReason,
        'reason-code': cbc:TaxExemptionReasonCode
      }"/>
  </xsl:function>
</xsl:stylesheet>
