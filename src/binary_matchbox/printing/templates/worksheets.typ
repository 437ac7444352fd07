// Each worksheet, and then each again with its answers.

#import "reading.typ": *
#show: reading-page.with(t("kit.worksheet"))
#set text(11pt)

#let SIZE = 7mm

#let worksheet(sheet, is-key) = {
  let answer(body) = if is-key { text(blue, weight: "bold", body) }
  let gap(width, body) = box(width: width, height: 6mm, stroke: (bottom: 0.5pt + faint), align(center + horizon, answer(body)))

  let read((row, score)) = grid(
    columns: (auto, 1fr),
    column-gutter: 2mm,
    align: horizon,
    row-picture(row, SIZE, values: 7.5pt, hints: false), gap(100%, str(score)),
  )
  let make((row, score)) = grid(
    columns: (11mm,) + (SIZE * 1.1,) * row.len(),
    column-gutter: SIZE * 0.16,
    row-gutter: 1mm,
    align: center + horizon,
    text(14pt, strong(str(score))),
    ..row.clusters().map(digit => rect(width: 100%, height: SIZE * 1.5, radius: 0.6mm, stroke: 0.5pt + faint, text(13pt, answer(digit)))),
    [],
    ..places(row.len()).map(value => text(7.5pt, faint, str(value))),
  )
  let choose(exercise) = {
    let end(name) = {
      let score = exercise.ends.at(name)
      box(
        width: 11.5mm,
        height: SIZE * 1.5,
        radius: if is-key and exercise.best == name { 5mm } else { 0.6mm },
        stroke: if is-key and exercise.best == name { 1.4pt + blue } else { 0.5pt + faint },
        align(center + horizon, if score == none and is-key { cross(3.5mm) } else if score != none { answer(str(score)) }),
      )
    }
    grid(
      columns: 4,
      column-gutter: (5mm, 1.5mm, 1.5mm),
      align: top,
      card(exercise.digit, SIZE, mark: blue),
      end("L"),
      row-picture(exercise.row, SIZE, values: 7.5pt, hints: false),
      end("R"),
    )
  }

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
      ..sheet.at(name).zip("abcdef".clusters()).map(((exercise, letter)) => (pad(bottom: 3mm, text(faint, emph(letter))), draw(exercise))).flatten(),
    )
    v(1fr)
  }
  pagebreak(weak: true)
}

#for is-key in (false, true) {
  for sheet in facts.worksheets { worksheet(sheet, is-key) }
}
