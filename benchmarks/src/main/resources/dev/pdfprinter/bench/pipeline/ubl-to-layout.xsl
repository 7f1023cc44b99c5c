<!-- The page of ubl-to-fo.xsl, for PDF Printer. -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
    xmlns="urn:pdf-printer:layout:1"
    xmlns:a="urn:oasis:names:specification:ubl:schema:xsd:CommonAggregateComponents-2"
    xmlns:b="urn:oasis:names:specification:ubl:schema:xsd:CommonBasicComponents-2"
    xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:template match="/*">
    <document title="Invoice" tagged="false" size="9">
      <mail subject="Your invoice" attachment-name="invoice.pdf">
        <text>Your invoice is attached.</text>
      </mail>
      <style name="cell" padding="2"/>
      <style name="table" margin="8 0 0"/>
      <section>
        <page size="A4" margin="56">
          <footer align="right">Page <page-number/> of <page-count/></footer>
        </page>
        <h1 size="18">{local-name()} {b:ID}</h1>
        <xsl:call-template name="facts">
          <xsl:with-param name="facts" select="b:IssueDate, b:DueDate, b:DocumentCurrencyCode,
              b:BuyerReference, a:OrderReference/b:ID, a:InvoicePeriod/b:*, a:Delivery/b:*"/>
        </xsl:call-template>
        <table>
          <row>
            <xsl:apply-templates select="(a:AccountingSupplierParty, a:AccountingCustomerParty)/a:Party"/>
          </row>
        </table>
        <xsl:for-each select="b:Note">
          <p margin="8 0 0">{.}</p>
        </xsl:for-each>
        <table>
          <xsl:for-each select="50, 208, 60, 60, 40, 65">
            <column width="{.}" align="{if (position() gt 2) then 'right' else 'left'}"/>
          </xsl:for-each>
          <head bold="true">
            <xsl:call-template name="row">
              <xsl:with-param name="cells" select="'No.', 'Item', 'Quantity', 'Price', 'VAT', 'Amount'"/>
            </xsl:call-template>
          </head>
          <xsl:apply-templates select="a:InvoiceLine | a:CreditNoteLine"/>
        </table>
        <xsl:call-template name="facts">
          <xsl:with-param name="facts" select="a:AllowanceCharge/(b:AllowanceChargeReason, b:Amount),
              a:TaxTotal/a:TaxSubtotal/(b:*, a:TaxCategory/(b:Percent, b:TaxExemptionReason)),
              a:LegalMonetaryTotal/b:*"/>
        </xsl:call-template>
        <xsl:call-template name="facts">
          <xsl:with-param name="facts" select="a:PaymentMeans//b:*, a:PaymentTerms/b:Note"/>
        </xsl:call-template>
      </section>
    </document>
  </xsl:template>

  <xsl:template match="a:Party">
    <cell>
      <p bold="true" margin="0">{(a:PartyLegalEntity/b:RegistrationName, a:PartyName/b:Name)[1]}</p>
      <xsl:for-each select="a:PostalAddress//b:*, a:PartyTaxScheme/b:CompanyID, a:Contact/b:*">
        <p margin="0">{.}</p>
      </xsl:for-each>
    </cell>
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
      <table>
        <xsl:for-each select="$facts">
          <xsl:call-template name="row">
            <xsl:with-param name="cells" select="local-name(), string()"/>
          </xsl:call-template>
        </xsl:for-each>
      </table>
    </xsl:if>
  </xsl:template>

  <xsl:template name="row">
    <xsl:param name="cells"/>
    <row>
      <xsl:for-each select="$cells">
        <cell>{.}</cell>
      </xsl:for-each>
    </row>
  </xsl:template>
</xsl:stylesheet>
