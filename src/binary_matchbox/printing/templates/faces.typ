// The cards themselves. All have the same blank edge, so neither an edge nor a miscut shows a face.

#import "figures.typ": *

#let _unit = card-height / 67
#let _across = card-width / 44

/// In all four corners: upright for either hand's fan, and inverted for the far side of the table.
#let _indices(sign, upper, lower, size) = for x in (7.1, 36.9) {
  set text(size * _unit, weight: "bold")
  centred(x * _across, 7.7 * _unit, text(upper, sign))
  centred(x * _across, 59.3 * _unit, rotate(180deg, text(lower, sign)))
}

#let _frame(paint) = at(3 * _across, 3 * _unit, rect(
  width: 38 * _across,
  height: 61 * _unit,
  radius: 2 * _unit,
  stroke: inked(0.7, 0.3) * _unit + paint,
))

/// The first of these lists of parts that fits.
#let _reminder(..choices) = {
  set text(3.1 * _unit) // just over 6 pt on a pocket card
  set par(leading: 0.38em)
  let ruled(parts) = {
    set align(center)
    let parts = parts.intersperse(line(length: 100%, stroke: 0.3pt + tan))
    parts.map(block.with(spacing: 0pt)).join(v(0.9 * _unit) + v(1fr))
  }
  at(2.6 * _across, 3.4 * _unit, first-fitting(
    38.8 * _across,
    60.2 * _unit,
    ..choices.pos().map(ruled),
  ))
}

#let _helper = {
  let (row, score) = facts.turns.last().rows.last()
  let judged(words, moves) = stack(spacing: 2.1 * _unit, words, grid(
    columns: (1fr, 1fr),
    row-gutter: 1.2 * _unit,
    ..moves.map(move => stack(spacing: 1.2 * _unit, placed(move, 3.5 * _across), verdict(move))),
  ))
  let special(name) = (text(red, strong(LETTERS.at(name))), t("kit.helper." + name))
  let reading(size) = stack(
    spacing: 1.6 * _unit,
    row-picture(row, calc.min(size, 33.6 / rules.turns) * _across, values: 1em),
    strong(working(row, score)),
  )
  let placing = judged(said("helper_bans"), facts.helper_moves)
  let last = if SPECIALS == () {
    let (row, score, moves) = facts.pictures.placing
    let doubled = moves.filter(move => move.end == "R" and move.allowed).first()
    let shown(picture, score) = stack(spacing: 1.2 * _unit, picture, strong(str(score)))
    stack(spacing: 2.1 * _unit, t("kit.helper.doubling"), grid(
      columns: 3,
      column-gutter: 2 * _across,
      shown(row-picture(row, 3.5 * _across), score),
      pad(top: 1.5 * _unit)[→],
      shown(placed(doubled, 3.5 * _across), doubled.score),
    ))
  } else {
    stack(spacing: 1.4 * _unit, emph(t("kit.helper.specials")), grid(
      columns: 2,
      column-gutter: 1.1 * _unit,
      row-gutter: 1.4 * _unit,
      align: (center, left),
      ..SPECIALS.map(special).flatten(),
    ))
  }
  _reminder(..(7, 5.6, 4.8, 4.2).map(size => (reading(size), placing, last)))
}

#let _helper-back = {
  let title = text(1.3em, red, strong(t("help.place.title")))
  let crowned(size) = stack(spacing: _unit, fan(size * _across), title)
  let heads = if SPECIALS == () { (crowned(9), crowned(7)) } + (crowned(5), title)
  _reminder(..heads.map(head => (
    head,
    align(left, enum(body-indent: 0.4em, spacing: 0.65em, ..items("helper_turn"))),
    emph(said("helper_win")),
  )))
}

#let _card(body) = block(width: card-width, height: card-height, fill: cream, body)

#let front(face) = _card(if face == "helper" { _helper } else if face in SPECIALS {
  at(0mm, 0mm, artwork(face))
  _frame(ink)
  _indices(LETTERS.at(face), inked(rgb("#ffd95e"), ink), ink, 5.2)
  centred(card-width / 2, 36.2 * _unit, text(4.6 * _unit, weight: "bold", spaced(t(
    "special." + face,
  ))))
} else {
  at(0mm, 0mm, artwork(face))
  let (digit, paint) = (zero: ("0", ink), one: ("1", red)).at(face)
  _indices(digit, paint, paint, 8)
})

#let back(face) = _card(if face == "helper" { _helper-back } else { artwork("back") })
