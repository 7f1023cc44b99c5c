<?xml version="1.0" encoding="UTF-8"?>
<letter xmlns="urn:pdf-printer:letter:1" date="2026-11-16" reference="P-20931">
  <from>
    <name>Fernhill Mutual Insurance</name>
    <line>88 Castle Parade</line>
    <line>Leeds LS1 9ZZ</line>
    <email>policies@fernhill.example.com</email>
  </from>
  <to>
    <name>Wren Garden Design Ltd</name>
    <line>7 Orchard Row</line>
    <line>Bath BA1 9ZZ</line>
    <email>accounts@wren.example.com</email>
  </to>
  <subject>Your policy renews on 1 January 2027</subject>
  <salutation>Dear customer,</salutation>
  <p>Your business insurance renews on <b>1 January 2027</b>. The premium stays at <b>£42.50 a month</b>,
    and you need do nothing to keep your cover.</p>
  <heading>What changes</heading>
  <list>
    <item>Tools left in a locked van overnight are now covered.</item>
    <item>The excess for broken glass falls from £250 to <i>£100</i>.</item>
  </list>
  <p>You can read the full terms, or end the policy free of charge, at
    <a href="https://fernhill.example.com/renew">fernhill.example.com/renew</a>.</p>
  <closing>Yours faithfully,</closing>
  <signature><b>Policy Services</b><br/>Fernhill Mutual Insurance</signature>
  <enclosure>Summary of cover for 2027</enclosure>
</letter>
