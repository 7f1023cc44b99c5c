<?xml version="1.0" encoding="UTF-8"?>
<!-- Lines, allowances, charges and taxes in the Cross Industry Invoice. -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
                xmlns="urn:pdf-printer:layout:1"
                xmlns:p="urn:pdf-printer:library"
                xmlns:i="urn:pdf-printer:invoice"
                xmlns:ram="urn:un:unece:uncefact:data:standard:ReusableAggregateBusinessInformationEntity:100"
                xmlns:rsm="urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:100"
                xmlns:xs="http://www.w3.org/2001/XMLSchema"
                xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:function name="i:line" as="map(*)">
    <xsl:param name="line" as="element()"/>
    <xsl:variable name="about" select="$line/ram:AssociatedDocumentLineDocument"/>
    <xsl:variable name="item" select="$line/ram:SpecifiedTradeProduct"/>
    <xsl:variable name="agreement" select="$line/ram:SpecifiedLineTradeAgreement"/>
    <xsl:variable name="delivery" select="$line/ram:SpecifiedLineTradeDelivery"/>
    <xsl:variable name="settlement" select="$line/ram:SpecifiedLineTradeSettlement"/>
    <xsl:variable name="gross" select="$agreement/ram:GrossPriceProductTradePrice"/>
    <xsl:variable name="net" select="$agreement/ram:NetPriceProductTradePrice"/>
    <xsl:sequence select="map {
        'id': $about/ram:LineID,
        'depth': count($about/ram:ParentLineID),
        'name': head(($item/ram:Name, $item/ram:Description)),
        'texts': ($item/ram:Name, $item/ram:Description, $about/ram:IncludedNote/ram:Content),
        'quantity': head($delivery/ram:BilledQuantity),
        'price': head($net/ram:ChargeAmount),
        'price-base': head(($net/ram:BasisQuantity, $gross/ram:BasisQuantity)),
        'taxes': $settlement/ram:ApplicableTradeTax ! i:tax(.),
        'amount': head($settlement/ram:SpecifiedTradeSettlementLineMonetarySummation/ram:LineTotalAmount),
        'adjustments': $settlement/ram:SpecifiedTradeAllowanceCharge ! i:allowance-or-charge(.),
        'facts': (
            i:identifiers('item-number', $item/ram:SellerAssignedID),
            i:identifiers('buyer-item-number', $item/ram:BuyerAssignedID),
            i:identifiers('standard-item-number', $item/ram:GlobalID),
            i:identifiers('classification', $item/ram:DesignatedProductClassification/(ram:ClassCode, ram:ClassName)),
            i:facts('origin', $item/ram:OriginTradeCountry/ram:ID ! p:country(.)),
            $item/ram:ApplicableProductCharacteristic ! [
                string-join(ram:Description, ' '), string-join((ram:Value, ram:ValueMeasure ! i:quantity(.)), ' ')],
            i:facts('includes', $item/ram:IncludedReferencedProduct ! i:qualified(
                head(ram:Name), ram:UnitQuantity ! i:quantity(.))),
            i:facts('period', $settlement/ram:BillingSpecifiedPeriod ! i:period-of(.)),
            i:facts('delivery-date', $delivery/ram:ActualDeliverySupplyChainEvent/ram:OccurrenceDateTime ! i:date(i:iso(.))),
            i:facts('order', $agreement/ram:BuyerOrderReferencedDocument/ram:IssuerAssignedID),
            i:facts('order-line', $agreement/ram:BuyerOrderReferencedDocument/ram:LineID),
            i:facts('despatch-advice',
                $delivery/(ram:DespatchAdviceReferencedDocument | ram:DeliveryNoteReferencedDocument) ! i:dated(.)),
            i:facts('preceding-invoice', $settlement/ram:InvoiceReferencedDocument ! i:dated(.)),
            i:facts('object', ($settlement, $agreement) ! ram:AdditionalReferencedDocument ! i:dated(.)),
            i:facts('accounting', $settlement/ram:ReceivableSpecifiedTradeAccountingAccount/ram:ID),
            i:facts('gross-price', $gross/ram:ChargeAmount[not(. = $net/ram:ChargeAmount)] ! i:price(.)),
            $gross/ram:AppliedTradeAllowanceCharge ! i:facts(
                if (i:is-charge(.)) then 'charge' else 'price-discount',
                ram:ActualAmount ! i:qualified(i:price(.), ../ram:Reason)))
      }"/>
  </xsl:function>

  <xsl:function name="i:allowance-or-charge" as="map(*)">
    <xsl:param name="it" as="element()"/>
    <xsl:sequence select="$it ! map {
        'is-charge': i:is-charge(.),
        'reasons': ram:Reason,
        'code': ram:ReasonCode,
        'percent': ram:CalculationPercent,
        'base': ram:BasisAmount,
        'amounts': ram:ActualAmount,
        'taxes': ram:CategoryTradeTax ! i:tax(.)
      }"/>
  </xsl:function>

  <xsl:function name="i:is-charge" as="xs:boolean">
    <xsl:param name="it" as="element()"/>
    <xsl:sequence select="lower-case(normalize-space($it/ram:ChargeIndicator)) = ('true', '1')"/>
  </xsl:function>

  <xsl:function name="i:tax" as="map(*)">
    <xsl:param name="tax" as="element()"/>
    <xsl:sequence select="$tax ! map {
        'scheme': ram:TypeCode,
        'category': ram:CategoryCode,
        'rate': ram:RateApplicablePercent,
        'base': ram:BasisAmount,
        'amount': ram:CalculatedAmount,
        'reasons': ram:ExemptionReason,
        'reason-code': ram:ExemptionReasonCode
      }"/>
  </xsl:function>
</xsl:stylesheet>
