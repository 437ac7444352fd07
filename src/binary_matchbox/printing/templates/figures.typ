// Rows and moves in pictures. `size` is always the width of one card.

#import "art.typ": *

#let places(length) = range(length).rev().map(power => calc.pow(2, power))

#let working(row, score) = {
  let terms = places(row.len()).zip(row.clusters()).filter(((_, digit)) => digit == "1")
  if terms.len() > 1 { terms.map(((value, _)) => str(value)).join(" + ") + " = " }
  str(score)
}

/// `values` is the size of the place values under the cards, if they are shown.
#let row-picture(row, size, values: none, marked: (), colour: red, hints: true) = {
  let cards = places(row.len()).zip(row.clusters())
  box(grid(
    columns: (size,) * row.len(),
    column-gutter: size * 0.16,
    row-gutter: size * 0.14,
    align: center,
    ..cards.map(((value, digit)) => card(digit, size, mark: if value in marked { colour })),
    ..if values != none {
      cards.map(((value, digit)) => {
        let style = if hints and digit == "1" { (fill: colour, weight: "bold") } else {
          (fill: faint)
        }
        box(width: 2 * size, text(values, ..style, str(value)))
      })
    },
  ))
}

/// How many 0s and 1s the game has.
#let counts = (rules.turns * 2 - rules.ones, rules.ones)

/// How the example round ends for each seat.
#let banked = for (index, (seat, colour)) in seat-colour.pairs().enumerate() {
  let points = facts.banked.at(index)
  ((seat: seat, colour: colour, points: points, ..facts.turns.last().rows.at(index)),)
}

#let _sign(size, paint, ..strokes) = box(width: size, height: size, {
  for points in strokes.pos() {
    let pen = (paint: paint, thickness: size * 0.15, cap: "round", join: "round")
    through(points.map(point => point.map(part => part * size)), stroke: pen)
  }
})
#let tick(size) = _sign(size, blue, ((0.05, 0.55), (0.38, 0.9), (0.95, 0.1)))
#let cross(size) = _sign(size, red, ((0.1, 0.1), (0.9, 0.9)), ((0.9, 0.1), (0.1, 0.9)))

/// A row just after a move of `facts.pictures`, with the new card ringed.
#let placed(move, size) = row-picture(
  move.row,
  size,
  marked: (if move.end == "L" { places(move.row.len()).first() } else { 1 },),
  colour: if move.allowed { blue } else { red },
)

#let verdict(move) = if move.allowed [#tick(0.65em) *#move.score*] else {
  box(text(red)[#cross(0.6em) #t("rules.not_allowed")])
}

/// Both rows before and after a special, with yours below.
#let swap-picture(example, size, values: none) = {
  let both(rows) = stack(
    spacing: size * 0.22,
    ..("B", "A")
      .zip(rows)
      .map(((seat, row)) => {
        let marked = example
          .move
          .cards
          .filter(key => key.first() == seat)
          .map(key => int(key.slice(1)))
        let values = if seat == "B" { values }
        row-picture(
          row,
          size,
          values: values,
          marked: marked,
          colour: seat-colour.at(seat),
          hints: false,
        )
      }),
  )
  box(grid(
    columns: 3,
    column-gutter: size * 0.25,
    align: horizon,
    both(example.before), [→], both(example.after),
  ))
}
