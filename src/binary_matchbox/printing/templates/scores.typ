// Tables of totals, and then a page whose numbered lines, typed as they stand, are a record.

#import "text-page.typ": *
#show: reading-page.with(t("kit.scores"))

#let seat(name) = text(seat-colour.at(name), strong(name))
#let LINE = 0.4pt + tan

#let totals(labels) = table(
  columns: (14mm,) + (1fr,) * 4,
  rows: (11mm, 5.5mm, 1fr),
  align: center + horizon,
  inset: 0mm,
  stroke: LINE,
  fill: (x, y) => if x == 0 or y == 1 { cream },
  table.cell(rowspan: 2, strong(t("web.round_column"))),
  ..("A", "B").map(name => table.cell(colspan: 2, text(12pt)[#seat(name): #blank(24mm)])),
  ..(emph(t("kit.scores.points")), emph(t("kit.scores.total"))) * 2,
  ..labels.map(label => (strong(label), ..([],) * 4)).flatten(),
)

#let round = {
  set text(9pt)
  let title = text(11pt)[
    #text(red, strong(t("web.round_column"))) #blank(8mm) #h(1fr)
    #text(7.5pt, faint, emph(said("scores_columns")))
  ]
  let turns = table(
    columns: (6mm, 1fr, 1fr) + if SPECIALS != () { (1.9fr,) },
    rows: 1fr,
    align: center + horizon,
    inset: 0mm,
    stroke: LINE,
    fill: (x, y) => if x == 0 or (x, y) == (3, rules.turns - 1) { cream },
    ..for turn in range(1, rules.turns + 1) {
      (text(faint)[#turn.], [], [])
      if SPECIALS != () { (if turn == rules.turns { text(tan)[—] },) }
    },
  )
  let result = grid(
    columns: (6mm,) + (4.6mm,) * rules.turns + (auto, 1fr, auto, 1fr),
    rows: 5.4mm,
    align: center + horizon,
    stroke: (x, _) => if x - 1 in range(rules.turns) { LINE } else if x - rules.turns in (2, 4) {
      (bottom: LINE)
    },
    ..for name in ("A", "B") {
      (seat(name), ..([],) * rules.turns)
      (pad(x: 1mm)[=], [], pad(x: 1mm, emph(t("kit.scores.total"))), [])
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

#let two-across(bodies) = block(height: 1fr, above: 5mm, grid(
  columns: (1fr, 1fr),
  rows: 1fr,
  gutter: 6.5mm,
  ..bodies,
))

#masthead(t("kit.scores"), [#t("kit.scores.date") #blank(31mm)])
#panel(text(11pt, said("scores_totals")))
#two-across(facts.score_tables.map(totals))
#pagebreak()

#masthead(t("kit.scores.moves"), grid(
  columns: 2,
  gutter: 4mm,
  align: right,
  [#seat("A"): #blank(31mm)], [#seat("B"): #blank(31mm)],
  grid.cell(colspan: 2)[#t("kit.scores.date") #blank(31mm)],
))
// A record's line of rules may be long, so the sample then goes under the words.
#panel(text(9pt, grid(
  columns: if has-house-rules { 1 } else { (1fr, auto) },
  gutter: if has-house-rules { 2.5mm } else { 5mm },
  align: horizon,
  said("scores_how"), mono(said("scores_sample")),
)))
#two-across((round,) * 6)
