// The place values, in two halves that are glued together and laid between the rows.

#import "figures.typ": *
#import "cut-sheet.typ": *
#show: house-style.with(t("kit.strip"))

#let (pitch, height) = (card-width + 2mm, card-width / 2)
#let TAB = 6mm

#let place-value(power, width, height) = plate(width, height, edge: height / 14, {
  centred(width / 2, height / 2, text(height * 0.6, weight: "bold", str(calc.pow(2, power))))
})

#let half(powers, has-tab) = block(width: 4 * pitch + TAB, height: height, {
  at(0mm, 0mm, grid(columns: 4, ..powers.map(power => place-value(power, pitch, height))))
  for n in range(1, if has-tab { 5 } else { 4 }) {
    segment(FOLD, (n * pitch, 0mm), (n * pitch, height))
  }
  through(((4 * pitch, 0mm), (0mm, 0mm), (0mm, height), (4 * pitch, height)), stroke: CUT)
  let end = ((4 * pitch, 0mm), (4 * pitch, height))
  if has-tab { tab(..end, (TAB, 0mm)) } else { segment(CUT, ..end) }
})

#let in-use = {
  let (mine, theirs) = facts.turns.last().rows
  let cards(row) = row.row.clusters().map(digit => card(digit, 14mm))
  let sum(row, colour) = grid.cell(colspan: 8, inset: 1mm, text(12pt, colour, strong(working(
    ..row.values(),
  ))))
  grid(
    columns: (15mm,) * 8,
    row-gutter: 1.5mm,
    align: center,
    sum(theirs, blue),
    ..cards(theirs),
    ..range(8).rev().map(power => place-value(power, 15mm, 9mm)),
    ..cards(mine),
    sum(mine, red),
  )
}

#sheet(t("kit.strip"), t("kit.strip.note"), {
  align(right, legend)
  set align(center)
  v(1fr)
  stack(spacing: 8mm, half((7, 6, 5, 4), true), half((3, 2, 1, 0), false))
  v(1.5fr)
  block(width: 135mm, text(11pt, emph(t("kit.strip.use"))))
  v(3mm)
  in-use
  v(2fr)
})
