@import dev.pdfprinter.app.web.console.Show
@param String name
<span class="badge ${Show.tone(name)}">${Show.label(name)}</span>
