description: The benchmark's invoice
root: invoice
schema: invoice.xsd
stylesheet: invoice.xsl
