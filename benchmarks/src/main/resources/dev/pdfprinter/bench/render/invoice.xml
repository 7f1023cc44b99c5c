<invoice title="{title}" seller="{seller}" buyer="{buyer}">
  <!--row-->
  <line no="?" item="?" quantity="?" price="?" amount="?"/>
  <!--row-->
  <total>{total}</total>
</invoice>
