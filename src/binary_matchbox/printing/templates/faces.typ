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

#let _reminder(..parts) = {
  set text(3.1 * _unit) // just over 6 pt on a pocket card
  set par(leading: 0.38em)
  let parts = parts.pos().intersperse(line(length: 100%, stroke: 0.3pt + tan))
  at(2.6 * _across, 3.4 * _unit, fitted(38.8 * _across, 60.2 * _unit, {
    set align(center)
    parts.map(block.with(spacing: 0pt)).join(v(0.9 * _unit) + v(1fr))
  }))
}

#let _helper = {
  let (row, score) = facts.turns.last().rows.last()
  let one-on-the-left(example) = {
    let move = example.moves.find(move => move.end == "L" and move.digit == "1")
    stack(spacing: 1.2 * _unit, placed(move, 3.5 * _across), verdict(move))
  }
  let special(name) = (text(red, strong(LETTERS.at(name))), t("kit.helper." + name))
  _reminder(
    stack(
      spacing: 1.6 * _unit,
      row-picture(row, 4.2 * _across, values: 1em),
      strong(working(row, score)),
    ),
    stack(spacing: 2.1 * _unit, t("kit.helper.restriction"), grid(
      columns: (1fr, 1fr),
      ..(facts.pictures.placing, facts.pictures.restriction).map(one-on-the-left),
    )),
    stack(spacing: 1.4 * _unit, emph(t("kit.helper.specials")), grid(
      columns: 2,
      column-gutter: 1.1 * _unit,
      row-gutter: 1.4 * _unit,
      align: (center, left),
      ..SPECIALS.map(special).flatten(),
    )),
  )
}

#let _helper-back = _reminder(
  stack(spacing: _unit, fan(5 * _across), text(1.3em, red, strong(t("help.place.title")))),
  align(left, enum(body-indent: 0.4em, spacing: 0.65em, ..lines("kit.helper.turn"))),
  emph(t("kit.helper.win", target: facts.target)),
)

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
