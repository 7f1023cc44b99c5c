<?xml version="1.0" encoding="UTF-8"?>
<!-- What the queries find for conta-4202.xml. With this file, "types check" needs no database. -->
<data>
  <fatura>
    <row>
      <numero>202611-4202</numero>
      <emissao>2026-11-30</emissao>
      <vencimento>2026-12-10</vencimento>
      <leitura_anterior>9034</leitura_anterior>
      <leitura_atual>9246</leitura_atual>
      <consumo_kwh>212</consumo_kwh>
      <total>190.75</total>
      <codigo_barras>99992165600000190750000000000000002026114202</codigo_barras>
      <linha_digitavel>99990.00004 00000.000000 20261.142028 2 16560000019075</linha_digitavel>
      <pix>00020126470014br.gov.bcb.pix0125pix@luzdovale.example.com5204000053039865406190.755802BR5919LUZ DO VALE ENERGIA6008CAMPINAS6214051020261142026304BF3D</pix>
      <nome>Ateliê São João</nome>
      <endereco>Avenida do Ipê, 45</endereco>
      <cidade>13000-000 Campinas, SP</cidade>
      <email>atelie@example.com</email>
    </row>
  </fatura>
  <itens>
    <row><descricao>Energia (TE)</descricao><kwh>212</kwh><tarifa>0.342871</tarifa><valor>72.69</valor></row>
    <row><descricao>Uso do sistema de distribuição (TUSD)</descricao><kwh>212</kwh><tarifa>0.451236</tarifa><valor>95.66</valor></row>
    <row><descricao>Adicional de bandeira amarela</descricao><kwh>212</kwh><tarifa>0.018853</tarifa><valor>4.00</valor></row>
    <row><descricao>Contribuição de iluminação pública</descricao><valor>18.40</valor></row>
  </itens>
  <historico>
    <row><mes>2026-11</mes><kwh>212</kwh></row>
    <row><mes>2026-10</mes><kwh>203</kwh></row>
    <row><mes>2026-09</mes><kwh>181</kwh></row>
    <row><mes>2026-08</mes><kwh>169</kwh></row>
    <row><mes>2026-07</mes><kwh>174</kwh></row>
    <row><mes>2026-06</mes><kwh>188</kwh></row>
  </historico>
</data>
