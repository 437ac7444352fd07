// The place values, to lay between the rows. A long strip is two halves that are glued together.

#import "figures.typ": *
#import "cut-sheet.typ": *
#show: house-style.with(t("kit.strip"))

#let (pitch, height) = (card-width + 2mm, card-width / 2)
#let TAB = 6mm
#let LONGEST_PIECE = 4

#let place-value(power, width, height) = plate(width, height, edge: height / 14, {
  centred(width / 2, height / 2, text(height * 0.6, weight: "bold", str(calc.pow(2, power))))
})

#let half(powers, has-tab) = block(width: powers.len() * pitch + TAB, height: height, {
  let (count, length) = (powers.len(), powers.len() * pitch)
  at(0mm, 0mm, grid(columns: count, ..powers.map(power => place-value(power, pitch, height))))
  for n in range(1, if has-tab { count + 1 } else { count }) {
    segment(FOLD, (n * pitch, 0mm), (n * pitch, height))
  }
  through(((length, 0mm), (0mm, 0mm), (0mm, height), (length, height)), stroke: CUT)
  let end = ((length, 0mm), (length, height))
  if has-tab { tab(..end, (TAB, 0mm)) } else { segment(CUT, ..end) }
})

#let in-use = {
  let (mine, theirs) = facts.turns.last().rows
  let cards(row) = row.row.clusters().map(digit => card(digit, 14mm))
  let sum(row, colour) = grid.cell(colspan: rules.turns, inset: 1mm, text(12pt, colour, strong(working(
    ..row.values(),
  ))))
  grid(
    columns: (15mm,) * rules.turns,
    row-gutter: 1.5mm,
    align: center,
    sum(theirs, blue),
    ..cards(theirs),
    ..range(rules.turns).rev().map(power => place-value(power, 15mm, 9mm)),
    ..cards(mine),
    sum(mine, red),
  )
}

#let powers = range(rules.turns).rev()
#let cut = if rules.turns > LONGEST_PIECE { calc.quo(rules.turns, 2) } else { 0 }
#let note = if cut == 0 { t("kit.strip.note.whole") } else {
  t("kit.strip.note", under: calc.pow(2, powers.at(cut)))
}

#sheet(t("kit.strip"), note, {
  align(right, legend)
  set align(center)
  v(1fr)
  stack(
    spacing: 8mm,
    ..if cut > 0 { (half(powers.slice(0, cut), true),) },
    half(powers.slice(cut), false),
  )
  v(1.5fr)
  block(width: 135mm, text(11pt, emph(t("kit.strip.use"))))
  v(3mm)
  in-use
  v(2fr)
})
