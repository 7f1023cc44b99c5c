#let data = json("invoice.json")
#set document(title: data.title)
#set text(font: "Kurinto Sans", size: 9pt, lang: "en", kerning: false, ligatures: false)
#set page(
  paper: "a4",
  margin: (rest: 56pt, bottom: 80pt),
  footer: context align(right, [Page #counter(page).display() of #counter(page).final().first()]),
)
#show heading: set text(size: 18pt)

= #data.title

#data.seller

#data.buyer

#table(
  columns: (40pt, 243pt, 60pt, 65pt, 75pt),
  align: (left, left, right, right, right),
  inset: (x: 4pt, y: 4.8pt),
  stroke: none,
  table.header(..data.heads.map(strong), table.hline(stroke: 0.5pt)),
  ..data.cells,
)

#align(right, strong[Total #data.total])
