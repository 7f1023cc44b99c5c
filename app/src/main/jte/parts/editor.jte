@import gg.jte.Content
@param String xml
@param Content controls
<div class="columns editor">
  <section class="card">
    <header><h2><label for="xml">XML</label></h2><input type="file" name="file" aria-label="Or an XML file, which counts instead"></header>
    <%-- A browser drops the first line break of a text area. --%>
    <textarea id="xml" name="xml" spellcheck="false" wrap="off" placeholder="Paste XML here, or choose a file.">${xml.isEmpty() ? "" : "\n" + xml}</textarea>
    <footer>${controls}</footer>
  </section>
  <section class="card">
    <header><h2>PDF</h2><span class="muted">A preview is neither stored nor mailed</span></header>
    <iframe name="pdf" title="The preview"></iframe>
  </section>
</div>
