<?xml version="1.0" encoding="UTF-8"?>
<statement xmlns="urn:pdf-printer:statement:1" number="2026-11/40417" date="2026-12-01" currency="GBP">
  <issuer>
    <name>Harbourlight Savings Bank</name>
    <line>12 Quay Street</line>
    <line>Bristol BS1 4ZZ</line>
    <email>service@harbourlight.example.com</email>
  </issuer>
  <holder>
    <name>Wren Garden Design Ltd</name>
    <line>7 Orchard Row</line>
    <line>Bath BA1 9ZZ</line>
    <email>accounts@wren.example.com</email>
  </holder>
  <account>00-00-00 40417263</account>
  <period from="2026-11-01" to="2026-11-30"/>
  <opening-balance>4210.55</opening-balance>
  <movement date="2026-11-02" amount="-54.60" reference="TX48100">Card payment, Copperline Fuel</movement>
  <movement date="2026-11-02" amount="-85.50" reference="TX48107">Card payment, Larkfield Grocers</movement>
  <movement date="2026-11-03" amount="365.80" reference="TX48114">Transfer from Juniper Dental Practice</movement>
  <movement date="2026-11-03" amount="-45.60" reference="TX48121">Card payment, Larkfield Grocers</movement>
  <movement date="2026-11-04" amount="-86.45" reference="TX48128">Card payment, Larkfield Grocers</movement>
  <movement date="2026-11-05" amount="-26.95" reference="TX48135">Card payment, The Paper Kite Bookshop</movement>
  <movement date="2026-11-05" amount="192.70" reference="TX48142">Transfer from Oakhurst Primary School</movement>
  <movement date="2026-11-06" amount="-74.20" reference="TX48149">Card payment, Copperline Fuel</movement>
  <movement date="2026-11-07" amount="-30.10" reference="TX48156">Card payment, The Paper Kite Bookshop</movement>
  <movement date="2026-11-07" amount="-86.80" reference="TX48163">Direct debit, Brightwell Energy</movement>
  <movement date="2026-11-08" amount="217.30" reference="TX48170">Transfer from Oakhurst Primary School</movement>
  <movement date="2026-11-09" amount="-93.80" reference="TX48177">Direct debit, Brightwell Energy</movement>
  <movement date="2026-11-09" amount="-115.90" reference="TX48184">Card payment, Larkfield Grocers</movement>
  <movement date="2026-11-10" amount="299.30" reference="TX48191">Transfer from Oakhurst Primary School</movement>
  <movement date="2026-11-10" amount="303.40" reference="TX48198">Transfer from Oakhurst Primary School</movement>
  <movement date="2026-11-11" amount="-42.70" reference="TX48205">Card payment, Copperline Fuel</movement>
  <movement date="2026-11-12" amount="-107.80" reference="TX48212">Direct debit, Brightwell Energy</movement>
  <movement date="2026-11-12" amount="-226.20" reference="TX48219">Transfer to Alder &amp; Finch Accountants</movement>
  <movement date="2026-11-13" amount="-111.15" reference="TX48226">Card payment, Larkfield Grocers</movement>
  <movement date="2026-11-14" amount="-175.00" reference="TX48233">Direct debit, Brightwell Energy</movement>
  <movement date="2026-11-14" amount="644.80" reference="TX48240">Transfer from Juniper Dental Practice</movement>
  <movement date="2026-11-15" amount="-43.40" reference="TX48247">Card payment, Copperline Fuel</movement>
  <movement date="2026-11-16" amount="-70.00" reference="TX48254">Card payment, Copperline Fuel</movement>
  <movement date="2026-11-16" amount="-71.40" reference="TX48261">Direct debit, Brightwell Energy</movement>
  <movement date="2026-11-17" amount="451.00" reference="TX48268">Transfer from Oakhurst Primary School</movement>
  <movement date="2026-11-17" amount="319.80" reference="TX48275">Transfer from Oakhurst Primary School</movement>
  <movement date="2026-11-18" amount="-73.15" reference="TX48282">Card payment, Larkfield Grocers</movement>
  <movement date="2026-11-19" amount="-45.50" reference="TX48289">Card payment, The Paper Kite Bookshop</movement>
  <movement date="2026-11-19" amount="-147.00" reference="TX48296">Direct debit, Brightwell Energy</movement>
  <movement date="2026-11-20" amount="-64.40" reference="TX48303">Card payment, Copperline Fuel</movement>
  <movement date="2026-11-21" amount="719.20" reference="TX48310">Transfer from Juniper Dental Practice</movement>
  <movement date="2026-11-21" amount="-133.00" reference="TX48317">Direct debit, Brightwell Energy</movement>
  <movement date="2026-11-22" amount="372.00" reference="TX48324">Transfer from Juniper Dental Practice</movement>
  <movement date="2026-11-23" amount="-55.30" reference="TX48331">Card payment, Copperline Fuel</movement>
  <movement date="2026-11-23" amount="-63.00" reference="TX48338">Direct debit, Brightwell Energy</movement>
  <movement date="2026-11-24" amount="-42.75" reference="TX48345">Card payment, Larkfield Grocers</movement>
  <movement date="2026-11-24" amount="744.00" reference="TX48352">Transfer from Juniper Dental Practice</movement>
  <movement date="2026-11-25" amount="-148.40" reference="TX48359">Direct debit, Brightwell Energy</movement>
  <movement date="2026-11-26" amount="-42.70" reference="TX48366">Card payment, The Paper Kite Bookshop</movement>
  <movement date="2026-11-26" amount="799.80" reference="TX48373">Transfer from Juniper Dental Practice</movement>
  <movement date="2026-11-27" amount="-81.20" reference="TX48380">Direct debit, Brightwell Energy</movement>
  <movement date="2026-11-28" amount="-169.00" reference="TX48387">Transfer to Alder &amp; Finch Accountants</movement>
  <movement date="2026-11-28" amount="-87.40" reference="TX48394">Card payment, Larkfield Grocers</movement>
  <movement date="2026-11-29" amount="-84.70" reference="TX48401">Card payment, Copperline Fuel</movement>
  <closing-balance>6854.60</closing-balance>
  <note>Please check this statement, and tell us within 30 days of anything that you do not recognise.</note>
</statement>
