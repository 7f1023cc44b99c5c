description: A business letter for a window envelope
root: "{urn:pdf-printer:letter:1}letter"
schema: letter.xsd
stylesheet: letter.xsl
