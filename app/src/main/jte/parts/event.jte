@import dev.pdfprinter.app.report.Words
@import dev.pdfprinter.app.web.console.Show
@import dev.pdfprinter.queue.operator.search.HistoryEntry
@param HistoryEntry event
<li class="${Show.tone(event.kind())}">
  <div><strong>${Show.label(event.kind())}</strong> <span class="muted">${event.actor()}</span><time>${Words.time(event.at())}</time></div>
  <p>${event.detail()}</p>
</li>
