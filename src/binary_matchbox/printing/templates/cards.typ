// The sheets of cards, with their backs behind them, beside them, or left out.

#import "faces.typ": back, front
#import "cut-sheet.typ": *
#show: house-style.with(t("kit.cards"))

#let RIM = facts.bleed * 1mm // the colour always runs this far past the outermost cuts
#let gap = if options.bleed { 2 * RIM } else { 0mm }
#let size-of(rows) = (
  rows.first().len() * (card-width + gap) - gap,
  rows.len() * (card-height + gap) - gap,
)
#let is-folded = options.backs == "fold"

/// Held to the light, the front's cross shows on the back's scale at the offset that is needed.
#let target(is-back) = block(width: card-width, height: card-height, {
  let (x, y) = (card-width / 2, card-height * 0.3)
  set text(6.5pt)
  for step in if is-back { range(-5, 6) } else { (0,) } {
    let pen = if step != 0 { 0.2pt + faint } else if is-back { 0.6pt + red } else { 0.9pt + black }
    let reach = if step == 0 { 7mm } else { 5mm }
    segment(pen, (x + step * 1mm, y - reach), (x + step * 1mm, y + reach))
    segment(pen, (x - reach, y + step * 1mm), (x + reach, y + step * 1mm))
  }
  if is-back {
    for (dx, dy, name) in ((1, 0, "+x"), (-1, 0, "−x"), (0, 1, "+y"), (0, -1, "−y")) {
      centred(x + dx * 9.5mm, y + dy * 9mm, name)
    }
  }
  at(2mm, y + 12mm, fitted(card-width - 4mm, card-height * 0.7 - 12mm, align(center, par(
    leading: 0.4em,
    text(faint, t(if is-back { "kit.target.back" } else { "kit.target.front" })),
  ))))
})

#let is-card(face) = face not in (none, "target")

/// Each slot's face and corner. Backs run from right to left.
#let slots(rows, is-back) = for (j, row) in rows.enumerate() {
  for (i, face) in (if is-back { row.rev() } else { row }).enumerate() {
    ((face, i * (card-width + gap), j * (card-height + gap)),)
  }
}

#let side(rows, is-back) = {
  let cards = slots(rows, is-back).filter(((face, ..)) => is-card(face))
  let (width, height) = (card-width + 2 * RIM, card-height + 2 * RIM)
  for (_, x, y) in cards { at(x - RIM, y - RIM, rect(width: width, height: height, fill: cream)) }
  for (face, x, y) in slots(rows, is-back) {
    if face == "target" { at(x, y, target(is-back)) }
    if is-card(face) { at(x, y, if is-back { back(face) } else { front(face) }) }
  }
  // Lines for scissors. There are none on the backs, where one left by a miscut would be a mark.
  if not is-back and not options.bleed {
    for (_, x, y) in cards {
      for dx in (0mm, card-width) { segment(0.2pt + tan, (x + dx, y), (x + dx, y + card-height)) }
      for dy in (0mm, card-height) { segment(0.2pt + tan, (x, y + dy), (x + card-width, y + dy)) }
    }
  }
}

#let crop-marks(rows) = {
  let (near, far) = (RIM + 0.3mm, RIM + if options.bleed { 2.5mm } else { 4mm })
  let edges(count, side) = range(count)
    .map(n => (0mm, side).map(d => n * (side + gap) + d))
    .flatten()
    .dedup()
  let (width, height) = size-of(rows)
  for x in edges(rows.first().len(), card-width) {
    segment(CUT, (x, -near), (x, -far))
    segment(CUT, (x, height + near), (x, height + far))
  }
  for y in edges(rows.len(), card-height) {
    segment(CUT, (-near, y), (-far, y))
    let (from, to) = if is-folded { (0.5mm, RIM) } else { (near, far) }
    segment(CUT, (width + from, y), (width + to, y))
  }
}

#let has-cards(rows) = rows.flatten().any(is-card)

#let card-page(number, rows, is-back: false) = {
  let (width, height) = size-of(rows)
  let whole = if is-folded { 2 * (width + RIM) } else { width }
  let title = t(
    if is-back { "kit.cards.backs" } else { "kit.cards.sheet" },
    number: number,
    of: facts.sheets.filter(has-cards).len(),
  )
  let head = if has-cards(rows) { (title, t("kit.cards." + options.backs)) } else {
    (t("kit.cards.trial"), t("kit.cards.trial.note"))
  }
  sheet(..head, align(center + horizon, block(
    width: whole,
    height: height,
    {
      if is-back {
        at(options.offset_x * 1mm, options.offset_y * 1mm, box(side(rows, true)))
      } else {
        side(rows, false)
        if has-cards(rows) { crop-marks(rows) }
      }
      if is-folded {
        at(whole - width, 0mm, box(side(rows, true)))
        segment(FOLD, (whole / 2, -10mm), (whole / 2, height + 10mm))
      }
    },
  )))
}

#for (number, rows) in facts.sheets.enumerate(start: 1) {
  card-page(number, rows)
  if options.backs == "duplex" { card-page(number, rows, is-back: true) }
}
