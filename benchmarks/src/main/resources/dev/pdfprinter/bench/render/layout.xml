<document xmlns="urn:pdf-printer:layout:1" title="{title}" tagged="{tagged}" size="9">
  <section>
    <page size="A4" margin="56">
      <footer align="right">Page <page-number/> of <page-count/></footer>
    </page>
    <h1>{title}</h1>
    <p>{seller}</p>
    <p>{buyer}</p>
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
      <!--row-->
      <row><cell>?</cell><cell>?</cell><cell>?</cell><cell>?</cell><cell>?</cell></row>
      <!--row-->
    </table>
    <p bold="true" align="right">Total {total}</p>
  </section>
</document>
