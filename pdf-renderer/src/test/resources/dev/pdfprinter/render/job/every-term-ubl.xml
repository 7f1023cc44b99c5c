<?xml version="1.0" encoding="UTF-8"?>
<!-- Every business term of EN 16931. Texts and amounts are their own term's number, so none stands in for another. -->
<Invoice xmlns="urn:oasis:names:specification:ubl:schema:xsd:Invoice-2"
    xmlns:cac="urn:oasis:names:specification:ubl:schema:xsd:CommonAggregateComponents-2"
    xmlns:cbc="urn:oasis:names:specification:ubl:schema:xsd:CommonBasicComponents-2">
  <cbc:ID>BT-1.</cbc:ID>
  <cbc:IssueDate>2026-01-02</cbc:IssueDate>
  <cbc:DueDate>2026-01-09</cbc:DueDate>
  <cbc:InvoiceTypeCode>384</cbc:InvoiceTypeCode>
  <cbc:Note>#AAI#BT-22.</cbc:Note>
  <cbc:TaxPointDate>2026-01-07</cbc:TaxPointDate>
  <cbc:DocumentCurrencyCode>EUR</cbc:DocumentCurrencyCode>
  <cbc:TaxCurrencyCode>SEK</cbc:TaxCurrencyCode>
  <cbc:AccountingCost>BT-19.</cbc:AccountingCost>
  <cbc:BuyerReference>BT-10.</cbc:BuyerReference>
  <cac:InvoicePeriod>
    <cbc:StartDate>2026-03-13</cbc:StartDate>
    <cbc:EndDate>2026-03-14</cbc:EndDate>
    <cbc:DescriptionCode>432</cbc:DescriptionCode>
  </cac:InvoicePeriod>
  <cac:OrderReference>
    <cbc:ID>BT-13.</cbc:ID>
    <cbc:SalesOrderID>BT-14.</cbc:SalesOrderID>
  </cac:OrderReference>
  <cac:BillingReference>
    <cac:InvoiceDocumentReference>
      <cbc:ID>BT-25.</cbc:ID>
      <cbc:IssueDate>2025-12-26</cbc:IssueDate>
    </cac:InvoiceDocumentReference>
  </cac:BillingReference>
  <cac:DespatchDocumentReference><cbc:ID>BT-16.</cbc:ID></cac:DespatchDocumentReference>
  <cac:ReceiptDocumentReference><cbc:ID>BT-15.</cbc:ID></cac:ReceiptDocumentReference>
  <cac:OriginatorDocumentReference><cbc:ID>BT-17.</cbc:ID></cac:OriginatorDocumentReference>
  <cac:ContractDocumentReference><cbc:ID>BT-12.</cbc:ID></cac:ContractDocumentReference>
  <cac:AdditionalDocumentReference>
    <cbc:ID>BT-18.</cbc:ID>
    <cbc:DocumentTypeCode>130</cbc:DocumentTypeCode>
  </cac:AdditionalDocumentReference>
  <cac:AdditionalDocumentReference>
    <cbc:ID>BT-122.</cbc:ID>
    <cbc:DocumentDescription>BT-123.</cbc:DocumentDescription>
    <cac:Attachment>
      <cbc:EmbeddedDocumentBinaryObject mimeCode="text/csv" filename="BT-125.csv">b25l</cbc:EmbeddedDocumentBinaryObject>
      <cac:ExternalReference><cbc:URI>https://example.com/BT-124</cbc:URI></cac:ExternalReference>
    </cac:Attachment>
  </cac:AdditionalDocumentReference>
  <cac:ProjectReference><cbc:ID>BT-11.</cbc:ID></cac:ProjectReference>
  <cac:AccountingSupplierParty>
    <cac:Party>
      <cbc:EndpointID schemeID="0088">BT-34.</cbc:EndpointID>
      <cac:PartyIdentification><cbc:ID>BT-29.</cbc:ID></cac:PartyIdentification>
      <cac:PartyIdentification><cbc:ID schemeID="SEPA">BT-90.</cbc:ID></cac:PartyIdentification>
      <cac:PartyName><cbc:Name>BT-28.</cbc:Name></cac:PartyName>
      <cac:PostalAddress>
        <cbc:StreetName>BT-35.</cbc:StreetName>
        <cbc:AdditionalStreetName>BT-36.</cbc:AdditionalStreetName>
        <cbc:CityName>BT-37.</cbc:CityName>
        <cbc:PostalZone>BT-38.</cbc:PostalZone>
        <cbc:CountrySubentity>BT-39.</cbc:CountrySubentity>
        <cac:AddressLine><cbc:Line>BT-162.</cbc:Line></cac:AddressLine>
        <cac:Country><cbc:IdentificationCode>SE</cbc:IdentificationCode></cac:Country>
      </cac:PostalAddress>
      <cac:PartyTaxScheme>
        <cbc:CompanyID>BT-31.</cbc:CompanyID>
        <cac:TaxScheme><cbc:ID>VAT</cbc:ID></cac:TaxScheme>
      </cac:PartyTaxScheme>
      <cac:PartyTaxScheme>
        <cbc:CompanyID>BT-32.</cbc:CompanyID>
        <cac:TaxScheme><cbc:ID>FC</cbc:ID></cac:TaxScheme>
      </cac:PartyTaxScheme>
      <cac:PartyLegalEntity>
        <cbc:RegistrationName>BT-27.</cbc:RegistrationName>
        <cbc:CompanyID>BT-30.</cbc:CompanyID>
        <cbc:CompanyLegalForm>BT-33.</cbc:CompanyLegalForm>
      </cac:PartyLegalEntity>
      <cac:Contact>
        <cbc:Name>BT-41.</cbc:Name>
        <cbc:Telephone>BT-42.</cbc:Telephone>
        <cbc:ElectronicMail>bt-43@example.com</cbc:ElectronicMail>
      </cac:Contact>
    </cac:Party>
  </cac:AccountingSupplierParty>
  <cac:AccountingCustomerParty>
    <cac:Party>
      <cbc:EndpointID schemeID="0088">BT-49.</cbc:EndpointID>
      <cac:PartyIdentification><cbc:ID>BT-46.</cbc:ID></cac:PartyIdentification>
      <cac:PartyName><cbc:Name>BT-45.</cbc:Name></cac:PartyName>
      <cac:PostalAddress>
        <cbc:StreetName>BT-50.</cbc:StreetName>
        <cbc:AdditionalStreetName>BT-51.</cbc:AdditionalStreetName>
        <cbc:CityName>BT-52.</cbc:CityName>
        <cbc:PostalZone>BT-53.</cbc:PostalZone>
        <cbc:CountrySubentity>BT-54.</cbc:CountrySubentity>
        <cac:AddressLine><cbc:Line>BT-163.</cbc:Line></cac:AddressLine>
        <cac:Country><cbc:IdentificationCode>GB</cbc:IdentificationCode></cac:Country>
      </cac:PostalAddress>
      <cac:PartyTaxScheme>
        <cbc:CompanyID>BT-48.</cbc:CompanyID>
        <cac:TaxScheme><cbc:ID>VAT</cbc:ID></cac:TaxScheme>
      </cac:PartyTaxScheme>
      <cac:PartyLegalEntity>
        <cbc:RegistrationName>BT-44.</cbc:RegistrationName>
        <cbc:CompanyID>BT-47.</cbc:CompanyID>
      </cac:PartyLegalEntity>
      <cac:Contact>
        <cbc:Name>BT-56.</cbc:Name>
        <cbc:Telephone>BT-57.</cbc:Telephone>
        <cbc:ElectronicMail>bt-58@example.com</cbc:ElectronicMail>
      </cac:Contact>
    </cac:Party>
  </cac:AccountingCustomerParty>
  <cac:PayeeParty>
    <cac:PartyIdentification><cbc:ID>BT-60.</cbc:ID></cac:PartyIdentification>
    <cac:PartyName><cbc:Name>BT-59.</cbc:Name></cac:PartyName>
    <cac:PartyLegalEntity><cbc:CompanyID>BT-61.</cbc:CompanyID></cac:PartyLegalEntity>
  </cac:PayeeParty>
  <cac:TaxRepresentativeParty>
    <cac:PartyName><cbc:Name>BT-62.</cbc:Name></cac:PartyName>
    <cac:PostalAddress>
      <cbc:StreetName>BT-64.</cbc:StreetName>
      <cbc:AdditionalStreetName>BT-65.</cbc:AdditionalStreetName>
      <cbc:CityName>BT-66.</cbc:CityName>
      <cbc:PostalZone>BT-67.</cbc:PostalZone>
      <cbc:CountrySubentity>BT-68.</cbc:CountrySubentity>
      <cac:AddressLine><cbc:Line>BT-164.</cbc:Line></cac:AddressLine>
      <cac:Country><cbc:IdentificationCode>IT</cbc:IdentificationCode></cac:Country>
    </cac:PostalAddress>
    <cac:PartyTaxScheme>
      <cbc:CompanyID>BT-63.</cbc:CompanyID>
      <cac:TaxScheme><cbc:ID>VAT</cbc:ID></cac:TaxScheme>
    </cac:PartyTaxScheme>
  </cac:TaxRepresentativeParty>
  <cac:Delivery>
    <cbc:ActualDeliveryDate>2026-04-12</cbc:ActualDeliveryDate>
    <cac:DeliveryLocation>
      <cbc:ID>BT-71.</cbc:ID>
      <cac:Address>
        <cbc:StreetName>BT-75.</cbc:StreetName>
        <cbc:AdditionalStreetName>BT-76.</cbc:AdditionalStreetName>
        <cbc:CityName>BT-77.</cbc:CityName>
        <cbc:PostalZone>BT-78.</cbc:PostalZone>
        <cbc:CountrySubentity>BT-79.</cbc:CountrySubentity>
        <cac:AddressLine><cbc:Line>BT-165.</cbc:Line></cac:AddressLine>
        <cac:Country><cbc:IdentificationCode>US</cbc:IdentificationCode></cac:Country>
      </cac:Address>
    </cac:DeliveryLocation>
    <cac:DeliveryParty><cac:PartyName><cbc:Name>BT-70.</cbc:Name></cac:PartyName></cac:DeliveryParty>
  </cac:Delivery>
  <cac:PaymentMeans>
    <cbc:PaymentMeansCode name="BT-82.">48</cbc:PaymentMeansCode>
    <cbc:PaymentID>BT-83.</cbc:PaymentID>
    <cac:CardAccount>
      <cbc:PrimaryAccountNumberID>BT-87.</cbc:PrimaryAccountNumberID>
      <cbc:NetworkID>NA</cbc:NetworkID>
      <cbc:HolderName>BT-88.</cbc:HolderName>
    </cac:CardAccount>
    <cac:PayeeFinancialAccount>
      <cbc:ID>BT-84.</cbc:ID>
      <cbc:Name>BT-85.</cbc:Name>
      <cac:FinancialInstitutionBranch><cbc:ID>BT-86.</cbc:ID></cac:FinancialInstitutionBranch>
    </cac:PayeeFinancialAccount>
    <cac:PaymentMandate>
      <cbc:ID>BT-89.</cbc:ID>
      <cac:PayerFinancialAccount><cbc:ID>BT-91.</cbc:ID></cac:PayerFinancialAccount>
    </cac:PaymentMandate>
  </cac:PaymentMeans>
  <cac:PaymentTerms><cbc:Note>BT-20.</cbc:Note></cac:PaymentTerms>
  <cac:AllowanceCharge>
    <cbc:ChargeIndicator>false</cbc:ChargeIndicator>
    <cbc:AllowanceChargeReasonCode>BT-98.</cbc:AllowanceChargeReasonCode>
    <cbc:AllowanceChargeReason>BT-97.</cbc:AllowanceChargeReason>
    <cbc:MultiplierFactorNumeric>94.5</cbc:MultiplierFactorNumeric>
    <cbc:Amount currencyID="EUR">92.01</cbc:Amount>
    <cbc:BaseAmount currencyID="EUR">93.01</cbc:BaseAmount>
    <cac:TaxCategory>
      <cbc:ID>S</cbc:ID>
      <cbc:Percent>96.5</cbc:Percent>
      <cac:TaxScheme><cbc:ID>VAT</cbc:ID></cac:TaxScheme>
    </cac:TaxCategory>
  </cac:AllowanceCharge>
  <cac:AllowanceCharge>
    <cbc:ChargeIndicator>true</cbc:ChargeIndicator>
    <cbc:AllowanceChargeReasonCode>BT-105.</cbc:AllowanceChargeReasonCode>
    <cbc:AllowanceChargeReason>BT-104.</cbc:AllowanceChargeReason>
    <cbc:MultiplierFactorNumeric>101.5</cbc:MultiplierFactorNumeric>
    <cbc:Amount currencyID="EUR">99.01</cbc:Amount>
    <cbc:BaseAmount currencyID="EUR">100.01</cbc:BaseAmount>
    <cac:TaxCategory>
      <cbc:ID>S</cbc:ID>
      <cbc:Percent>103.5</cbc:Percent>
      <cac:TaxScheme><cbc:ID>VAT</cbc:ID></cac:TaxScheme>
    </cac:TaxCategory>
  </cac:AllowanceCharge>
  <cac:TaxTotal>
    <cbc:TaxAmount currencyID="EUR">110.01</cbc:TaxAmount>
    <cac:TaxSubtotal>
      <cbc:TaxableAmount currencyID="EUR">116.01</cbc:TaxableAmount>
      <cbc:TaxAmount currencyID="EUR">117.01</cbc:TaxAmount>
      <cac:TaxCategory>
        <cbc:ID>AE</cbc:ID>
        <cbc:Percent>119.5</cbc:Percent>
        <cbc:TaxExemptionReasonCode>BT-121.</cbc:TaxExemptionReasonCode>
        <cbc:TaxExemptionReason>BT-120.</cbc:TaxExemptionReason>
        <cac:TaxScheme><cbc:ID>VAT</cbc:ID></cac:TaxScheme>
      </cac:TaxCategory>
    </cac:TaxSubtotal>
  </cac:TaxTotal>
  <cac:TaxTotal><cbc:TaxAmount currencyID="SEK">111.01</cbc:TaxAmount></cac:TaxTotal>
  <cac:LegalMonetaryTotal>
    <cbc:LineExtensionAmount currencyID="EUR">106.01</cbc:LineExtensionAmount>
    <cbc:TaxExclusiveAmount currencyID="EUR">109.01</cbc:TaxExclusiveAmount>
    <cbc:TaxInclusiveAmount currencyID="EUR">112.01</cbc:TaxInclusiveAmount>
    <cbc:AllowanceTotalAmount currencyID="EUR">107.01</cbc:AllowanceTotalAmount>
    <cbc:ChargeTotalAmount currencyID="EUR">108.01</cbc:ChargeTotalAmount>
    <cbc:PrepaidAmount currencyID="EUR">113.01</cbc:PrepaidAmount>
    <cbc:PayableRoundingAmount currencyID="EUR">114.01</cbc:PayableRoundingAmount>
    <cbc:PayableAmount currencyID="EUR">115.01</cbc:PayableAmount>
  </cac:LegalMonetaryTotal>
  <cac:InvoiceLine>
    <cbc:ID>BT-126.</cbc:ID>
    <cbc:Note>BT-127.</cbc:Note>
    <cbc:InvoicedQuantity unitCode="DAY">3</cbc:InvoicedQuantity>
    <cbc:LineExtensionAmount currencyID="EUR">131.01</cbc:LineExtensionAmount>
    <cbc:AccountingCost>BT-133.</cbc:AccountingCost>
    <cac:InvoicePeriod>
      <cbc:StartDate>2026-05-14</cbc:StartDate>
      <cbc:EndDate>2026-05-15</cbc:EndDate>
    </cac:InvoicePeriod>
    <cac:OrderLineReference><cbc:LineID>BT-132.</cbc:LineID></cac:OrderLineReference>
    <cac:DocumentReference>
      <cbc:ID>BT-128.</cbc:ID>
      <cbc:DocumentTypeCode>130</cbc:DocumentTypeCode>
    </cac:DocumentReference>
    <cac:AllowanceCharge>
      <cbc:ChargeIndicator>false</cbc:ChargeIndicator>
      <cbc:AllowanceChargeReasonCode>BT-140.</cbc:AllowanceChargeReasonCode>
      <cbc:AllowanceChargeReason>BT-139.</cbc:AllowanceChargeReason>
      <cbc:MultiplierFactorNumeric>138.5</cbc:MultiplierFactorNumeric>
      <cbc:Amount currencyID="EUR">136.01</cbc:Amount>
      <cbc:BaseAmount currencyID="EUR">137.01</cbc:BaseAmount>
    </cac:AllowanceCharge>
    <cac:AllowanceCharge>
      <cbc:ChargeIndicator>true</cbc:ChargeIndicator>
      <cbc:AllowanceChargeReasonCode>BT-145.</cbc:AllowanceChargeReasonCode>
      <cbc:AllowanceChargeReason>BT-144.</cbc:AllowanceChargeReason>
      <cbc:MultiplierFactorNumeric>143.5</cbc:MultiplierFactorNumeric>
      <cbc:Amount currencyID="EUR">141.01</cbc:Amount>
      <cbc:BaseAmount currencyID="EUR">142.01</cbc:BaseAmount>
    </cac:AllowanceCharge>
    <cac:Item>
      <cbc:Description>BT-154.</cbc:Description>
      <cbc:Name>BT-153.</cbc:Name>
      <cac:BuyersItemIdentification><cbc:ID>BT-156.</cbc:ID></cac:BuyersItemIdentification>
      <cac:SellersItemIdentification><cbc:ID>BT-155.</cbc:ID></cac:SellersItemIdentification>
      <cac:StandardItemIdentification><cbc:ID schemeID="0160">BT-157.</cbc:ID></cac:StandardItemIdentification>
      <cac:OriginCountry><cbc:IdentificationCode>PT</cbc:IdentificationCode></cac:OriginCountry>
      <cac:CommodityClassification><cbc:ItemClassificationCode listID="STI">BT-158.</cbc:ItemClassificationCode></cac:CommodityClassification>
      <cac:ClassifiedTaxCategory>
        <cbc:ID>S</cbc:ID>
        <cbc:Percent>152.5</cbc:Percent>
        <cac:TaxScheme><cbc:ID>VAT</cbc:ID></cac:TaxScheme>
      </cac:ClassifiedTaxCategory>
      <cac:AdditionalItemProperty>
        <cbc:Name>BT-160.</cbc:Name>
        <cbc:Value>BT-161.</cbc:Value>
      </cac:AdditionalItemProperty>
    </cac:Item>
    <cac:Price>
      <cbc:PriceAmount currencyID="EUR">146.000001</cbc:PriceAmount>
      <cbc:BaseQuantity unitCode="DAY">10</cbc:BaseQuantity>
      <cac:AllowanceCharge>
        <cbc:ChargeIndicator>false</cbc:ChargeIndicator>
        <cbc:Amount currencyID="EUR">147.01</cbc:Amount>
        <cbc:BaseAmount currencyID="EUR">148.01</cbc:BaseAmount>
      </cac:AllowanceCharge>
    </cac:Price>
  </cac:InvoiceLine>
</Invoice>
