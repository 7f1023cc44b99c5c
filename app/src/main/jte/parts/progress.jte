@import dev.pdfprinter.app.report.Words
@import dev.pdfprinter.app.web.console.Show
@import dev.pdfprinter.queue.operator.overview.Batch
@param Batch batch
<svg class="progress" role="img" aria-label="${Words.progress(batch)}">
  <rect class="busy" height="100%" width="${Show.percent(batch.total() - batch.waiting(), batch.total())}"></rect>
  <rect class="plain" height="100%" width="${Show.percent(batch.finished() + batch.failed() + batch.cancelled(), batch.total())}"></rect>
  <rect class="bad" height="100%" width="${Show.percent(batch.finished() + batch.failed(), batch.total())}"></rect>
  <rect class="good" height="100%" width="${Show.percent(batch.finished(), batch.total())}"></rect>
</svg>
