description: UBL 2.1 invoices and credit notes (Peppol BIS, XRechnung)
root:
  - "{urn:oasis:names:specification:ubl:schema:xsd:Invoice-2}Invoice"
  - "{urn:oasis:names:specification:ubl:schema:xsd:CreditNote-2}CreditNote"
schema: ubl.xsd
stylesheet: ubl.xsl
