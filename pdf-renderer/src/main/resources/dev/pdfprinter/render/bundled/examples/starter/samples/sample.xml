<?xml version="1.0" encoding="UTF-8"?>
<@ROOT@ number="A-1001" date="2026-11-30" currency="EUR">
  <customer>
    <name>Café Aurora</name>
    <email>aurora@example.com</email>
  </customer>
  <item name="Oak table, 80 × 80 cm" quantity="4" amount="1180.00"/>
  <item name="Bentwood chair" quantity="16" amount="1432.00"/>
  <total>2612.00</total>
</@ROOT@>
