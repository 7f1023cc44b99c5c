description: An account's opening balance, movements and closing balance
root: "{urn:pdf-printer:statement:1}statement"
schema: statement.xsd
stylesheet: statement.xsl
