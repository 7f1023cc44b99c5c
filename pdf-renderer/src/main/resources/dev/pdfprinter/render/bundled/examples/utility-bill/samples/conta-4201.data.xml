<?xml version="1.0" encoding="UTF-8"?>
<!-- What the queries find for conta-4201.xml. With this file, "types check" needs no database. -->
<data>
  <fatura>
    <row>
      <numero>202611-4201</numero>
      <emissao>2026-11-30</emissao>
      <vencimento>2026-12-10</vencimento>
      <leitura_anterior>48210</leitura_anterior>
      <leitura_atual>49734</leitura_atual>
      <consumo_kwh>1524</consumo_kwh>
      <total>1257.35</total>
      <codigo_barras>99995165600001257350000000000000002026114201</codigo_barras>
      <linha_digitavel>99990.00004 00000.000000 20261.142010 5 16560000125735</linha_digitavel>
      <pix>00020126470014br.gov.bcb.pix0125pix@luzdovale.example.com52040000530398654071257.355802BR5919LUZ DO VALE ENERGIA6008CAMPINAS62140510202611420163049A22</pix>
      <aviso>Bandeira amarela em novembro: a geração de energia está mais cara. Evite o desperdício.</aviso>
      <nome>Padaria Pão da Manhã Ltda.</nome>
      <endereco>Rua das Acácias, 120</endereco>
      <cidade>13000-000 Campinas, SP</cidade>
      <email>padaria@example.com</email>
    </row>
  </fatura>
  <itens>
    <row><descricao>Energia (TE)</descricao><kwh>1524</kwh><tarifa>0.342871</tarifa><valor>522.54</valor></row>
    <row><descricao>Uso do sistema de distribuição (TUSD)</descricao><kwh>1524</kwh><tarifa>0.451236</tarifa><valor>687.68</valor></row>
    <row><descricao>Adicional de bandeira amarela</descricao><kwh>1524</kwh><tarifa>0.018853</tarifa><valor>28.73</valor></row>
    <row><descricao>Contribuição de iluminação pública</descricao><valor>18.40</valor></row>
  </itens>
  <historico>
    <row><mes>2026-11</mes><kwh>1524</kwh></row>
    <row><mes>2026-10</mes><kwh>1460</kwh></row>
    <row><mes>2026-09</mes><kwh>1398</kwh></row>
    <row><mes>2026-08</mes><kwh>1342</kwh></row>
    <row><mes>2026-07</mes><kwh>1275</kwh></row>
    <row><mes>2026-06</mes><kwh>1310</kwh></row>
  </historico>
</data>
