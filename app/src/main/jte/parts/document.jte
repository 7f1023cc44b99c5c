@import gg.jte.Content
@param String title
@param Content body
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · PDF Printer</title>
  <link rel="icon" href="/assets/icon.svg">
  <link rel="stylesheet" href="/assets/console.css">
  <script src="/assets/console.js" defer></script>
</head>
<body>${body}</body>
</html>
