<!-- An ordinary invoice page: the head, the parties, the lines, VAT, the totals and the payment. -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
    xmlns="http://www.w3.org/1999/XSL/Format"
    xmlns:a="urn:oasis:names:specification:ubl:schema:xsd:CommonAggregateComponents-2"
    xmlns:b="urn:oasis:names:specification:ubl:schema:xsd:CommonBasicComponents-2"
    xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:template match="/*">
    <root font-family="Kurinto" font-size="9pt" xml:lang="en">
      <layout-master-set>
        <simple-page-master master-name="page" page-width="595pt" page-height="842pt" margin="56pt">
          <region-body margin-bottom="24pt"/>
          <region-after extent="13pt"/>
        </simple-page-master>
      </layout-master-set>
      <page-sequence master-reference="page" id="all">
        <static-content flow-name="xsl-region-after" role="artifact">
          <block text-align="end">Page <page-number/> of <page-number-citation-last ref-id="all"/></block>
        </static-content>
        <flow flow-name="xsl-region-body">
          <block role="H1" font-size="18pt" font-weight="bold">{local-name()} {b:ID}</block>
          <xsl:call-template name="facts">
            <xsl:with-param name="facts" select="b:IssueDate, b:DueDate, b:DocumentCurrencyCode,
                b:BuyerReference, a:OrderReference/b:ID, a:InvoicePeriod/b:*, a:Delivery/b:*"/>
          </xsl:call-template>
          <table table-layout="fixed" width="100%" border-collapse="separate" space-before="8pt">
            <table-body>
              <table-row>
                <xsl:apply-templates select="(a:AccountingSupplierParty, a:AccountingCustomerParty)/a:Party"/>
              </table-row>
            </table-body>
          </table>
          <xsl:for-each select="b:Note">
            <block space-before="8pt">{.}</block>
          </xsl:for-each>
          <table table-layout="fixed" width="100%" border-collapse="separate" space-before="8pt">
            <xsl:for-each select="50, 208, 60, 60, 40, 65">
              <table-column column-width="{.}pt"/>
            </xsl:for-each>
            <table-header font-weight="bold">
              <xsl:call-template name="row">
                <xsl:with-param name="cells" select="'No.', 'Item', 'Quantity', 'Price', 'VAT', 'Amount'"/>
              </xsl:call-template>
            </table-header>
            <table-body>
              <xsl:apply-templates select="a:InvoiceLine | a:CreditNoteLine"/>
            </table-body>
          </table>
          <xsl:call-template name="facts">
            <xsl:with-param name="facts" select="a:AllowanceCharge/(b:AllowanceChargeReason, b:Amount),
                a:TaxTotal/a:TaxSubtotal/(b:*, a:TaxCategory/(b:Percent, b:TaxExemptionReason)),
                a:LegalMonetaryTotal/b:*"/>
          </xsl:call-template>
          <xsl:call-template name="facts">
            <xsl:with-param name="facts" select="a:PaymentMeans//b:*, a:PaymentTerms/b:Note"/>
          </xsl:call-template>
        </flow>
      </page-sequence>
    </root>
  </xsl:template>

  <xsl:template match="a:Party">
    <table-cell>
      <block font-weight="bold">{(a:PartyLegalEntity/b:RegistrationName, a:PartyName/b:Name)[1]}</block>
      <xsl:for-each select="a:PostalAddress//b:*, a:PartyTaxScheme/b:CompanyID, a:Contact/b:*">
        <block>{.}</block>
      </xsl:for-each>
    </table-cell>
  </xsl:template>

  <xsl:template match="a:InvoiceLine | a:CreditNoteLine">
    <xsl:call-template name="row">
      <xsl:with-param name="cells" select="string(b:ID),
          string-join((a:Item/b:Name, a:Item/b:Description, b:Note), '. '),
          string((b:InvoicedQuantity, b:CreditedQuantity)[1]), string(a:Price/b:PriceAmount),
          string(a:Item/a:ClassifiedTaxCategory[1]/b:Percent), string(b:LineExtensionAmount)"/>
    </xsl:call-template>
  </xsl:template>

  <xsl:template name="facts">
    <xsl:param name="facts"/>
    <xsl:if test="$facts">
      <table table-layout="fixed" width="100%" border-collapse="separate" space-before="8pt">
        <table-body>
          <xsl:for-each select="$facts">
            <xsl:call-template name="row">
              <xsl:with-param name="cells" select="local-name(), string()"/>
            </xsl:call-template>
          </xsl:for-each>
        </table-body>
      </table>
    </xsl:if>
  </xsl:template>

  <xsl:template name="row">
    <xsl:param name="cells"/>
    <table-row>
      <xsl:for-each select="$cells">
        <table-cell padding="2pt" text-align="{if (position() gt 2) then 'end' else 'start'}">
          <block>{.}</block>
        </table-cell>
      </xsl:for-each>
    </table-row>
  </xsl:template>
</xsl:stylesheet>
