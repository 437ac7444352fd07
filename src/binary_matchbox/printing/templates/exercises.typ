// The worksheets, with or without their answers. The first exercise of each kind is always solved.

#import "text-page.typ": *

#let SIZE = 7mm
#let PENCIL = 0.5pt + faint
#let LONG_ROW = 7 // these have a line to themselves, to leave room for the sum

#let answer(is-solved, body) = align(center + horizon, if is-solved { text(blue, strong(body)) })
#let place-value(value) = text(10pt, black, str(value))
#let pictured(row) = grid(
  columns: (SIZE,) * row.len(),
  column-gutter: SIZE * 0.16,
  row-gutter: 1mm,
  align: center,
  ..row.clusters().map(digit => card(digit, SIZE)),
  ..places(row.len()).map(place-value),
)
#let answer-line = box.with(height: 7mm, stroke: (bottom: PENCIL))

#let read(is-solved, (row, score)) = {
  let sum = working(row, score).replace(" + ", "+") // so that six terms fit on a short line
  grid(
    columns: (auto, 1fr),
    column-gutter: 2mm,
    align: horizon,
    pictured(row), answer-line(width: 100%, answer(is-solved, text(10pt, sum))),
  )
}

#let make(is-solved, (row, score)) = {
  let blank-card = box.with(width: 100%, height: SIZE * 1.3, radius: 0.6mm, stroke: PENCIL)
  grid(
    columns: (11mm,) + (SIZE * 1.1,) * row.len(),
    column-gutter: SIZE * 0.16,
    row-gutter: 1mm,
    align: center + horizon,
    text(14pt, strong(str(score))),
    ..row.clusters().map(digit => blank-card(text(13pt, answer(is-solved, digit)))),
    [],
    ..places(row.len()).map(place-value),
  )
}

#let choose(is-solved, (row, digit, ends, best)) = {
  let end(name) = {
    let worth = if ends.at(name) == none { cross(3.5mm) } else { str(ends.at(name)) }
    let ring = if name == best { 1pt + blue }
    let ringed = box(width: 9.5mm, height: 6mm, radius: 3mm, stroke: ring, worth)
    pad(top: 2mm, answer-line(width: 11.5mm, height: 8mm, answer(is-solved, ringed)))
  }
  grid(
    columns: 4,
    column-gutter: (5mm, 1.5mm, 1.5mm),
    align: top,
    card(digit, SIZE, mark: blue), end("L"), pictured(row), end("R"),
  )
}

#let worksheet(title, sheet, is-key) = {
  masthead(
    [#title #text(14pt, faint, sheet.name)],
    if not is-key [#t("kit.worksheet.name") #blank(55mm)],
  )
  for (name, draw) in (read: read, make: make, choose: choose) {
    heading(level: 2, t("kit.worksheet." + name + ".title"))
    said("worksheet_" + name)
    v(1mm)
    grid(
      columns: (5mm, 1fr) * 2,
      column-gutter: (0mm, 7mm, 0mm),
      row-gutter: 3.2mm,
      align: horizon,
      ..for (number, exercise) in sheet.at(name).enumerate(start: 1) {
        let is-wide = name == "read" and exercise.row.len() >= LONG_ROW
        (
          pad(bottom: 3mm, text(faint, emph(numbering("a", number)))),
          grid.cell(colspan: if is-wide { 3 } else { 1 }, draw(is-key or number == 1, exercise)),
        )
      },
    )
    v(1fr)
  }
  pagebreak(weak: true)
}

#let worksheets(is-key: false) = {
  let title = t(if is-key { "kit.worksheet.key" } else { "kit.worksheet" })
  show: reading-page.with(title)
  set text(11pt)
  for sheet in facts.worksheets { worksheet(title, sheet, is-key) }
}
