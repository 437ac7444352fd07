// The same rules in up to twelve panels, which fold to just under the size of a card.

#import "figures.typ": *
#import "cut-sheet.typ": *
#show: house-style.with(t("kit.leaflet"))

#let (width, height) = (card-width - 1mm, card-height - 1mm)
#let unit = width / 30
#let CREASE = FOLD + (paint: tan) // pale, since it stays on the page
#let pictures = facts.pictures
#let titled(words) = text(1.2em, red, strong(words))
#let title(code) = titled(t(code))
#let middle = align.with(center)

#let extensions(example) = grid(
  columns: (1fr, 1fr),
  row-gutter: 1.3 * unit,
  align: center,
  grid.cell(colspan: 2, row-picture(example.row, 2.6 * unit)),
  ..example.moves.map(move => stack(spacing: 0.9 * unit, placed(move, 2.5 * unit), verdict(move))),
)

#let special(example) = {
  let name = example.move.special
  stack(
    spacing: 1.3 * unit,
    [#text(red)[*#LETTERS.at(name) #t("special." + name):*] #t("help." + name)],
    middle(swap-picture(example, 2.5 * unit, values: 1em)),
  )
}

#let specials(two) = {
  two.map(special)
  if two.len() == 1 { (middle(card(two.first().move.special, 10 * unit)),) }
}

#let example = {
  let size = calc.min(11.2 / 1.16 / rules.turns, 3) * unit
  let scores = banked.map(((colour, score)) => text(colour, strong(str(score))))
  let rows(turn) = {
    let (a, b) = turn.rows.map(each => row-picture(each.row, size))
    let used = turn.moves.last().at("special", default: none)
    (a, if used != none { align(center, text(red, strong(LETTERS.at(used)))) }, b)
  }
  (
    title("web.example"),
    grid(
      columns: (1fr, 3.4 * unit, 1fr),
      row-gutter: (28 * unit - rules.turns * 1.52 * size) / (rules.turns + 1),
      align: right + horizon,
      ..seat-colour.pairs().map(((seat, colour)) => text(colour, strong(seat))).intersperse([]),
      ..facts.turns.map(rows).flatten(),
      ..scores.intersperse([]),
    ),
  )
}

#let (inner-width, inner-height) = (width - 3.8 * unit, height - 4.6 * unit)
#let set-out(parts) = {
  set text(2.13 * unit) // just over 6 pt in the pocket size
  set par(leading: 0.45em)
  set block(spacing: 1.15em)
  parts.map(block.with(width: 100%)).join()
}

/// One panel, or two if they need it.
#let rulings() = {
  let (all, bullets) = (items("rulings"), list.with(body-indent: 0.3em, spacing: 0.6em))
  for leading in (0.45em, 0.33em) {
    let close = {
      set par(leading: leading)
      bullets(..all, spacing: leading + 0.15em)
    }
    let whole = (title("kit.rulings"), close)
    if measure(set-out(whole), width: inner-width).height <= inner-height { return (whole,) }
  }
  let half = calc.quo(all.len(), 2)
  ((title("kit.rulings"), bullets(..all.slice(0, half))), (bullets(..all.slice(half)),))
}

#let banking((seat, colour, row, points)) = (
  row-picture(row, 2.8 * unit),
  text(colour, strong(t("kit.banks", seat: seat, points: points))),
)

#let how-to-play = (
  (emph(said("lead")), title("kit.setup.title"), said("setup")),
  (
    title("help.read.title"),
    t("kit.read"),
    middle(row-picture(pictures.reading.row, 5 * unit, values: 1em)),
    middle(strong(working(..pictures.reading.values()))),
  ),
  (title("help.place.title"), enum(body-indent: 0.35em, spacing: 0.75em, ..items("turn"))),
  (said("turns") + " " + t("kit.ends"), extensions(pictures.placing)),
  (titled(said("bans_title")), said("bans"), ..facts.restrictions.map(extensions)),
  ..if SPECIALS != () { ((title("help.specials.title"), said("specials"), said("burns")),) },
  ..pictures.specials.chunks(2).map(specials),
  (
    title("help.win.title"),
    said("win"),
    middle(if rules.ones >= rules.turns { row-picture(facts.fullest.row, 2.8 * unit) } else {
      stack(spacing: 1.2 * unit, ..banked.map(banking).flatten())
    }),
  ),
)

#sheet(t("kit.leaflet"), t("kit.leaflet.note"), flipped: not is-pocket, context {
  // With the cover, the front must have as many panels as the rear. The example evens them up.
  let is-uneven = calc.even(how-to-play.len() + rulings().len())
  let panels = (..how-to-play, ..if is-uneven { (example,) }, ..rulings()).map(parts => block(
    fill: cream,
    inset: (x: 1.9 * unit, y: 2.3 * unit),
    fitted(inner-width, inner-height, set-out(parts)),
  ))
  let across = calc.quo(panels.len() + 1, 2)
  let (front, rear) = (
    (box-label(width, height), ..panels).chunks(across).map(row => grid(columns: across, ..row))
  )
  align(right, legend)
  align(center + horizon, block(width: across * width, height: 2 * height, {
    at(0mm, height, front)
    at(0mm, 0mm, rotate(180deg, rear))
    segment(CREASE, (0mm, height), (across * width, height))
    for n in range(1, across) { segment(CREASE, (n * width, 0mm), (n * width, 2 * height)) }
    at(0mm, 0mm, rect(width: 100%, height: 100%, stroke: CUT))
  }))
})
