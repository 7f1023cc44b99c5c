<?xml version="1.0" encoding="UTF-8"?>
<document xmlns="urn:pdf-printer:layout:1" title="Delivery notice" reference="D-1042">
  <mail to="goods-in@wren.example.com" subject="Your delivery D-1042">
    <text>Your order leaves our depot tomorrow. The notice is attached.</text>
  </mail>
  <section>
    <h1>Delivery notice D-1042</h1>
    <p>Your order leaves our depot <b>tomorrow</b>. Please show this code to the driver.</p>
    <barcode type="code128" width="50mm" height="12mm">D-1042</barcode>
  </section>
</document>
