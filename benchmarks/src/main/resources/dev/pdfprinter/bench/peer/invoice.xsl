<!-- The built-in invoice's design and content, as XHTML. It knows the terms that ordinary invoices use, and none of the
     national cases. A fact is the array [label, value]. -->
<xsl:stylesheet version="3.0" expand-text="yes" exclude-result-prefixes="#all"
    xmlns:a="urn:oasis:names:specification:ubl:schema:xsd:CommonAggregateComponents-2"
    xmlns:b="urn:oasis:names:specification:ubl:schema:xsd:CommonBasicComponents-2"
    xmlns:f="urn:example:invoice" xmlns:xs="http://www.w3.org/2001/XMLSchema"
    xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:include href="terms.xsl"/>

  <xsl:variable name="seller" select="/*/a:AccountingSupplierParty/a:Party"/>
  <xsl:variable name="buyer" select="/*/a:AccountingCustomerParty/a:Party"/>
  <xsl:variable name="sender" select="head(f:names($seller))"/>
  <xsl:variable name="type" select="string(/*/(b:InvoiceTypeCode | b:CreditNoteTypeCode))"/>
  <xsl:variable name="credit" select="local-name(/*) eq 'CreditNote' or $type eq '381'"/>
  <xsl:variable name="title" select="$words('type.' || $type)"/>
  <xsl:variable name="subject" select="$title || ' ' || /*/b:ID"/>
  <xsl:variable name="due-label" select="$words(if ($credit) then 'amount-credited' else 'amount-due')"/>
  <xsl:variable name="due" select="f:money(/*/a:LegalMonetaryTotal/b:PayableAmount)"/>
  <xsl:variable name="due-date" select="head((/*/b:DueDate, /*/a:PaymentMeans/b:PaymentDueDate)) ! f:date(.)"/>
  <xsl:variable name="vat" select="$words('scheme.VAT')"/>
  <xsl:variable name="lines" select="/*/(a:InvoiceLine | a:CreditNoteLine)"/>

  <xsl:template match="/*">
    <xsl:variable name="short-notes" select="sum(b:Note ! string-length()) le 300"/>
    <html lang="{$language}">
      <xsl:call-template name="head"/>
      <body>
        <table class="columns"><tbody><tr>
          <td><p class="brand">{$sender}</p></td>
          <td class="r"><h1>{$title}</h1><p class="number">{b:ID}</p></td>
        </tr></tbody></table>
        <table class="columns"><tbody><tr>
          <td><h2>{$words?buyer}</h2><xsl:apply-templates select="$buyer"/></td>
          <td><h2>{$words?seller}</h2><xsl:apply-templates select="$seller"/></td>
          <td class="dates r">
            <xsl:for-each select="f:facts('issue-date', f:date(b:IssueDate)), f:dates(.)">
              <p class="label">{?1}</p><p>{?2}</p>
            </xsl:for-each>
          </td>
        </tr></tbody></table>
        <xsl:call-template name="payment"/>
        <xsl:apply-templates select="b:Note[$short-notes]"/>
        <xsl:call-template name="lines"/>
        <xsl:call-template name="totals"/>
        <xsl:for-each select="tail(a:PaymentMeans)">
          <xsl:if test="position() eq 1"><h2 class="part">{$words?other-means}</h2></xsl:if>
          <p>{f:inline(f:means(.))}</p>
        </xsl:for-each>
        <xsl:if test="not($short-notes)">
          <h2 class="part">{$words?notes}</h2>
          <xsl:apply-templates select="b:Note"/>
        </xsl:if>
        <xsl:call-template name="references"/>
      </body>
    </html>
  </xsl:template>

  <!-- The program reads the mail's wording and the password from the attributes. -->
  <xsl:template name="head">
    <xsl:variable name="summary" select="
        string-join(($due-label || $colon || $due, $due-date ! ($words?due-date || $colon || .)), '&#10;')"/>
    <xsl:variable name="margin" select="'font: 7.5pt Kurinto; color: #5b6675'"/>
    <head subject="{$subject}" sender="{$sender}" summary="{$summary}" issued="{b:IssueDate}">
      <title>{$subject}</title>
      <meta name="subject" content="{$subject}"/>
      <meta name="author" content="{$sender}"/>
      <style>
        @page {{
          size: A4; margin: 18mm 20mm 22mm;
          @top-left {{ content: "{translate($sender, '&quot;\', '')}"; {$margin} }}
          @top-right {{ content: "{translate($subject, '&quot;\', '')}"; {$margin} }}
          @bottom-left {{ content: "{translate($subject, '&quot;\', '')}"; {$margin} }}
          @bottom-right {{ content: "{$words?page} " counter(page) " {$words?page-of} " counter(pages); {$margin} }}
        }}
      </style>
    </head>
  </xsl:template>

  <xsl:template match="a:Party">
    <xsl:variable name="names" select="f:names(.)"/>
    <p class="name">{head($names)}</p>
    <p class="text">{string-join((tail($names), a:PostalAddress ! f:address(.)), '&#10;')}</p>
    <xsl:for-each select="f:tax-ids(.)"><p class="note">{?1} {?2}</p></xsl:for-each>
  </xsl:template>

  <xsl:template match="b:Note">
    <xsl:variable name="code" select="substring(., 2, 3)[starts-with(current(), '#')]"/>
    <p class="text">{$code ! $words('subject.' || .) ! (. || $colon)}{if ($code) then substring(., 6) else .}</p>
  </xsl:template>

  <xsl:template name="payment">
    <xsl:variable name="means" select="a:PaymentMeans[1]"/>
    <xsl:variable name="facts" select="
        f:facts('payee', a:PayeeParty/a:PartyName/b:Name), $means ! f:means(.), f:facts('payment-reference', $means/b:PaymentID)"/>
    <xsl:variable name="account" select="$means[b:PaymentMeansCode = ('30', '58')]/a:PayeeFinancialAccount[f:is-iban(b:ID)]"/>
    <xsl:variable name="amount" select="xs:decimal(a:LegalMonetaryTotal/b:PayableAmount)"/>
    <table class="panel"><tbody><tr>
      <td class="summary">
        <h2>{$due-label}</h2>
        <p class="due">{$due}</p>
        <xsl:for-each select="$due-date"><p class="label">{$words?due-date}</p><p class="name">{.}</p></xsl:for-each>
      </td>
      <td class="how">
        <xsl:if test="exists($facts) or a:PaymentTerms">
          <h2>{$words?payment}</h2>
          <xsl:sequence select="f:table($facts)"/>
          <xsl:for-each select="a:PaymentTerms/b:Note"><p class="text">{.}</p></xsl:for-each>
        </xsl:if>
      </td>
      <xsl:if test="$account and $currency eq 'EUR' and $amount gt 0 and not($credit)">
        <td class="code">
          <img alt="{$words?scan-to-pay}" qr="{string-join((
              'BCD', '002', '1', 'SCT', string($account/a:FinancialInstitutionBranch/b:ID[f:is-bic(.)]),
              head(($account/b:Name, a:PayeeParty/a:PartyName/b:Name, $sender)), translate($account/b:ID, ' ', ''),
              'EUR' || format-number($amount, '0.00'), '', '', head(($means/b:PaymentID, b:ID))), '&#10;')}"/>
          <p class="label">{$words?scan-to-pay}</p>
        </td>
      </xsl:if>
    </tr></tbody></table>
  </xsl:template>

  <xsl:template name="lines">
    <table class="lines">
      <thead>
        <tr>
          <th class="c1">{$words?line}</th>
          <th>{$words?description}</th>
          <th class="c3 r">{$words?quantity}</th>
          <th class="c3 r">{$words?unit-price}</th>
          <th class="c1 r">{$vat}</th>
          <th class="c6 r">{$words?amount} ({$currency})</th>
        </tr>
      </thead>
      <tbody><xsl:apply-templates select="$lines, a:AllowanceCharge"/></tbody>
    </table>
  </xsl:template>

  <xsl:template match="a:InvoiceLine | a:CreditNoteLine">
    <xsl:variable name="long-id" select="b:ID[string-length() gt 10]"/>
    <xsl:variable name="tax" select="a:Item/a:ClassifiedTaxCategory[1]"/>
    <xsl:variable name="details" select="
        a:Item/b:Description, b:Note,
        f:inline((
            f:facts('line', $long-id), f:facts('item-number', a:Item/a:SellersItemIdentification/b:ID),
            a:Item/a:AdditionalItemProperty ! [b:Name, b:Value], f:dates(.),
            a:Price/a:AllowanceCharge ! (
                f:facts('gross-price', b:BaseAmount ! f:amount(.)), f:facts('price-discount', f:amount(b:Amount))),
            a:TaxTotal[b:TaxAmount != 0] ! (
                [$vat, f:amount(b:TaxAmount)], b:RoundingAmount ! [f:with-tax('gross-total'), f:amount(.)]),
            $tax ! f:unusual-tax(.)))[.],
        a:AllowanceCharge ! (f:adjustment(.) || $colon || f:signed(.))"/>
    <tr>
      <td>{b:ID except $long-id}</td>
      <td>{a:Item/b:Name}<xsl:if test="exists($details)"><p class="note">{string-join($details, '&#10;')}</p></xsl:if></td>
      <td class="r">{(b:InvoicedQuantity | b:CreditedQuantity) ! f:quantity(.)}</td>
      <td class="r">{a:Price/b:PriceAmount ! f:amount(.)}</td>
      <td class="r">{$tax/b:Percent ! f:percent(.)}</td>
      <td class="r">{f:amount(b:LineExtensionAmount)}</td>
    </tr>
  </xsl:template>

  <xsl:template match="a:AllowanceCharge">
    <tr>
      <td/>
      <td colspan="3">
        <xsl:value-of select="f:adjustment(.)"/>
        <xsl:for-each select="a:TaxCategory ! f:unusual-tax(.)"><p class="note">{f:inline(.)}</p></xsl:for-each>
      </td>
      <td class="r">{a:TaxCategory/b:Percent ! f:percent(.)}</td>
      <td class="r">{f:signed(.)}</td>
    </tr>
  </xsl:template>

  <xsl:template name="totals">
    <table><tbody><tr>
      <td class="left">
        <table class="taxes">
          <tbody>
            <tr>
              <th>{$words?tax-category}</th><th class="c1 r">{$words?rate}</th>
              <th class="c6 r">{$words?taxable}</th><th class="c3 r">{$vat}</th>
            </tr>
            <xsl:for-each select="a:TaxTotal/a:TaxSubtotal">
              <tr>
                <td>{$words('tax.' || a:TaxCategory/b:ID)}</td>
                <td class="r">{a:TaxCategory/b:Percent ! f:percent(.)}</td>
                <td class="r">{b:TaxableAmount ! f:amount(.)}</td>
                <td class="r">{f:amount(b:TaxAmount)}</td>
              </tr>
              <xsl:for-each select="a:TaxCategory/b:TaxExemptionReason"><tr><td colspan="4" class="note">{.}</td></tr></xsl:for-each>
            </xsl:for-each>
          </tbody>
        </table>
      </td>
      <td class="sums">
        <table>
          <tbody>
            <xsl:variable name="taxes" select="a:TaxTotal/b:TaxAmount"/>
            <xsl:for-each select="a:LegalMonetaryTotal ! (
                .[(b:AllowanceTotalAmount, b:ChargeTotalAmount) != 0] ! f:facts('sum-of-lines', f:amount(b:LineExtensionAmount)),
                f:facts('allowances', b:AllowanceTotalAmount[. != 0] ! f:amount(-xs:decimal(.))),
                f:facts('charges', b:ChargeTotalAmount[. != 0] ! f:amount(.)),
                b:TaxExclusiveAmount ! [f:with-tax('net-total'), f:amount(.)],
                head($taxes[@currencyID eq $currency]) ! [$vat, f:amount(.)],
                b:TaxInclusiveAmount ! [f:with-tax('gross-total'), f:amount(.)],
                f:facts('paid', b:PrepaidAmount[. != 0] ! f:amount(-xs:decimal(.))),
                f:facts('rounding', b:PayableRoundingAmount[. != 0] ! f:amount(.)),
                [$due-label, $due],
                $taxes[@currencyID ne $currency] ! [$vat || ' (' || @currencyID || ')', f:money(.)])">
              <tr>
                <xsl:if test="?1 eq $due-label"><xsl:attribute name="class">total</xsl:attribute></xsl:if>
                <th scope="row">{?1}</th><td class="r">{?2}</td>
              </tr>
            </xsl:for-each>
          </tbody>
        </table>
      </td>
    </tr></tbody></table>
  </xsl:template>

  <xsl:template name="references">
    <xsl:variable name="facts" select="f:references(.)"/>
    <h2 class="part">{$words?references}</h2>
    <xsl:for-each select="$facts[string-length(?2) le 30]">
      <div class="fact"><p class="label">{?1}</p><p>{?2}</p></div>
    </xsl:for-each>
    <div class="small">
      <xsl:sequence select="f:table((
          $facts[string-length(?2) gt 30],
          f:facts('deliver-to', a:Delivery ! f:in-short(
              (a:DeliveryParty ! f:names(.), a:DeliveryLocation/a:Address ! f:address(.)),
              f:identifiers('identifier', a:DeliveryLocation/b:ID))),
          f:facts('payee', a:PayeeParty ! f:in-short(f:names(.), f:contacts(.))),
          f:facts('tax-representative', a:TaxRepresentativeParty ! f:in-short(
              (f:names(.), a:PostalAddress ! f:address(.)), f:tax-ids(.))),
          f:facts('buyer', f:inline(f:contacts($buyer))),
          f:facts('seller', f:inline(f:contacts($seller))),
          $lines ! [$words?line-item || ' ' || b:ID, f:inline(f:line-references(.))][?2]))"/>
    </div>
    <xsl:for-each select="a:AdditionalDocumentReference[b:DocumentDescription]">
      <xsl:if test="position() eq 1"><h2 class="part">{$words?documents}</h2></xsl:if>
      <p class="small">{b:ID} · {b:DocumentDescription}</p>
    </xsl:for-each>
  </xsl:template>

  <xsl:function name="f:table" as="element()?">
    <xsl:param name="facts" as="array(*)*"/>
    <xsl:if test="exists($facts)">
      <table>
        <tbody>
          <xsl:for-each select="$facts"><tr><th scope="row" class="label key">{?1}</th><td>{?2}</td></tr></xsl:for-each>
        </tbody>
      </table>
    </xsl:if>
  </xsl:function>
</xsl:stylesheet>
