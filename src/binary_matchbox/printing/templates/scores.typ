// Tables of totals, and then a page whose numbered lines, typed as they stand, are a record.

#import "text-page.typ": *
#show: reading-page.with(t("kit.scores"))

#let seat(name) = text(seat-colour.at(name), strong(name))
#let LINE = 0.4pt + tan

#let totals = table(
  columns: (14mm,) + (1fr,) * 4,
  rows: (11mm, 5.5mm, 1fr),
  align: center + horizon,
  inset: 0mm,
  stroke: LINE,
  fill: (x, y) => if x == 0 or y == 1 { cream },
  table.cell(rowspan: 2, strong(t("web.round_column"))),
  ..("A", "B").map(name => table.cell(colspan: 2, text(12pt)[#seat(name): #blank(24mm)])),
  ..(emph(t("kit.scores.points")), emph(t("kit.scores.total"))) * 2,
  ..range(1, 11).map(number => (strong(str(number)), ..([],) * 4)).flatten(),
)

#let round = {
  set text(9pt)
  let title = text(11pt)[
    #text(red, strong(t("web.round_column"))) #blank(8mm) #h(1fr)
    #text(7.5pt, faint, emph(t("kit.scores.columns")))
  ]
  let turns = table(
    columns: (6mm, 1fr, 1fr, 1.9fr),
    rows: 1fr,
    align: center + horizon,
    inset: 0mm,
    stroke: LINE,
    fill: (x, y) => if x == 0 or (x, y) == (3, 7) { cream },
    ..range(1, 9)
      .map(turn => (text(faint)[#turn.], [], [], if turn == 8 { text(tan)[—] }))
      .flatten(),
  )
  let result = grid(
    columns: (6mm,) + (4.6mm,) * 8 + (auto, 1fr, auto, 1fr),
    rows: 5.4mm,
    align: center + horizon,
    stroke: (x, _) => if x in range(1, 9) { LINE } else if x in (10, 12) { (bottom: LINE) },
    ..for name in ("A", "B") {
      (seat(name), ..([],) * 8, pad(x: 1mm)[=], [], pad(x: 1mm, emph(t("kit.scores.total"))), [])
    },
  )
  grid(
    rows: (auto, 1fr, auto),
    row-gutter: 1.8mm,
    title,
    turns,
    result,
  )
}

#let two-across(count, body) = block(height: 1fr, above: 5mm, grid(
  columns: (1fr, 1fr),
  rows: 1fr,
  gutter: 6.5mm,
  ..(body,) * count,
))

#masthead(t("kit.scores"), [#t("kit.scores.date") #blank(31mm)])
#panel(text(11pt, t("kit.scores.totals", target: facts.target)))
#two-across(4, totals)
#pagebreak()

#masthead(t("kit.scores.moves"), grid(
  columns: 2,
  gutter: 4mm,
  align: right,
  [#seat("A"): #blank(31mm)], [#seat("B"): #blank(31mm)],
  grid.cell(colspan: 2)[#t("kit.scores.date") #blank(31mm)],
))
#panel(text(9pt, grid(
  columns: (1fr, auto),
  column-gutter: 5mm,
  align: horizon,
  t("kit.scores.how", open: t("web.open")), mono(t("web.open.sample")),
)))
#two-across(6, round)
