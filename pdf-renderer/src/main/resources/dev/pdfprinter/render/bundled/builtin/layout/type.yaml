# A type without a stylesheet takes layout XML as it is.
description: Layout XML, drawn as it is
root: "{urn:pdf-printer:layout:1}document"
