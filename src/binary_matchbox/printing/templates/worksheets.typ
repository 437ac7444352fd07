// Each worksheet, and then each again with its answers.

#import "reading.typ": *
#show: reading-page.with(t("kit.worksheet"))
#set text(11pt)

#let SIZE = 7mm
#let PENCIL = 0.5pt + faint

#let answer(is-key, body) = align(center + horizon, if is-key { text(blue, strong(body)) })
#let pictured(row) = row-picture(row, SIZE, values: 7.5pt, hints: false)
#let slot = box.with(height: SIZE * 1.5, radius: 0.6mm, stroke: PENCIL)

#let read(is-key, (row, score)) = grid(
  columns: (auto, 1fr),
  column-gutter: 2mm,
  align: horizon,
  pictured(row), box(width: 100%, height: 6mm, stroke: (bottom: PENCIL), answer(is-key)[#score]),
)

#let make(is-key, (row, score)) = grid(
  columns: (11mm,) + (SIZE * 1.1,) * row.len(),
  column-gutter: SIZE * 0.16,
  row-gutter: 1mm,
  align: center + horizon,
  text(14pt, strong(str(score))),
  ..row.clusters().map(digit => slot(width: 100%, text(13pt, answer(is-key, digit)))),
  [],
  ..places(row.len()).map(value => text(7.5pt, faint, str(value))),
)

#let choose(is-key, (row, digit, ends, best)) = {
  let end(name) = slot(
    width: 11.5mm,
    ..if is-key and name == best { (radius: 5mm, stroke: 1.4pt + blue) },
    answer(is-key, if ends.at(name) == none { cross(3.5mm) } else { str(ends.at(name)) }),
  )
  grid(
    columns: 4,
    column-gutter: (5mm, 1.5mm, 1.5mm),
    align: top,
    card(digit, SIZE, mark: blue), end("L"), pictured(row), end("R"),
  )
}

#let worksheet(sheet, is-key) = {
  masthead(
    [#t(if is-key { "kit.worksheet.key" } else { "kit.worksheet" }) #text(14pt, faint, sheet.name)],
    if not is-key [#t("kit.worksheet.name") #blank(55mm)],
  )
  for (name, draw) in (read: read, make: make, choose: choose) {
    heading(level: 2, t("kit.worksheet." + name + ".title"))
    t("kit.worksheet." + name)
    v(2mm)
    grid(
      columns: (5mm, 1fr) * 2,
      column-gutter: (0mm, 7mm, 0mm),
      row-gutter: 4.5mm,
      align: horizon,
      ..for (number, exercise) in sheet.at(name).enumerate(start: 1) {
        (pad(bottom: 3mm, text(faint, emph(numbering("a", number)))), draw(is-key, exercise))
      },
    )
    v(1fr)
  }
  pagebreak(weak: true)
}

#for is-key in (false, true) {
  for sheet in facts.worksheets { worksheet(sheet, is-key) }
}
