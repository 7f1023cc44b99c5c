<xsl:stylesheet version="3.0" expand-text="yes" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:template match="/invoice">
    <document xmlns="urn:pdf-printer:layout:1" title="{@title}" tagged="{tagged}" size="9">
      <section>
        <page size="A4" margin="56">
          <footer align="right">Page <page-number/> of <page-count/></footer>
        </page>
        <h1>{@title}</h1>
        <p>{@seller}</p>
        <p>{@buyer}</p>
        <table>
          <column width="40"/>
          <column width="243"/>
          <column width="60" align="right"/>
          <column width="65" align="right"/>
          <column width="75" align="right"/>
          <head border-bottom="0.5">
            <row>
              <cell>No.</cell>
              <cell>Description</cell>
              <cell>Quantity</cell>
              <cell>Price</cell>
              <cell>Amount</cell>
            </row>
          </head>
          <xsl:for-each select="line">
            <row>
              <cell>{@no}</cell>
              <cell>{@item}</cell>
              <cell>{@quantity}</cell>
              <cell>{@price}</cell>
              <cell>{@amount}</cell>
            </row>
          </xsl:for-each>
        </table>
        <p bold="true" align="right">Total {total}</p>
      </section>
    </document>
  </xsl:template>
</xsl:stylesheet>
