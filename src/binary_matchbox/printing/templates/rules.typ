// The complete rules, on two pages.

#import "text-page.typ": *
#show: reading-page.with(t("web.rules"))

// With no specials to explain, the first page has room to be larger.
#let zoom = if SPECIALS == () { 1.25 } else { 1 }
#set text(11pt * zoom)

#let pictures = facts.pictures
#let section(code) = heading(level: 2, t(code))
#let pair(..cells) = grid(columns: (1fr, 1fr), column-gutter: 7mm, ..cells)
#let captioned(picture, caption) = align(center, stack(spacing: 2mm, picture, caption))

#let extensions(example) = grid(
  columns: (0.7fr,) + (1fr,) * 4,
  column-gutter: 2mm,
  pad(y: 2.4mm, captioned(row-picture(example.row, 7mm), [#t("rules.from") \ *#example.score*])),
  ..example.moves.map(move => panel(
    ..if not move.allowed { (fill: none, stroke: (paint: red, thickness: 0.8pt, dash: "dashed")) },
    captioned(placed(move, 7mm), [#t("web.brief." + move.end, ..move) \ #verdict(move)]),
  )),
)

#layout(space => plate(space.width, 46mm, sun: (35mm, 25mm), {
  centred(35mm, 24mm, fan(16.5mm))
  centred(space.width / 2 + 29mm, 22.5mm, stack(
    spacing: 4.6mm,
    heading(text(35pt, on-red, NAME)),
    text(12.5pt, emph(said("tagline"))),
    text(10pt, gold, weight: "semibold")[#said("facts") \ #t("web.credit")],
  ))
}))
#if has-house-rules { panel(above: 2mm, align(center, text(10pt, house-rules))) }
#v(1fr)
#align(center, text(calc.min(13pt * zoom, 15pt), emph(said("lead").replace(". ", ".\n"))))
#v(1fr)

#pair(
  row-gutter: 3mm,
  section("kit.setup.title") + said("setup"),
  section("help.read.title") + t("kit.read"),
  panel(height: 25mm * zoom, align(center + horizon, grid(
    columns: 2 + SPECIALS.len(),
    column-gutter: (1.5mm, 5mm, 1.5mm),
    row-gutter: 1.7mm,
    ..("0", "1", ..SPECIALS).map(face => card(face, 10.5mm * zoom)),
    ..counts.map(count => [× #count]),
    ..SPECIALS.map(name => text(9pt, t("special." + name))),
  ))),
  panel(height: 25mm * zoom, align(center + horizon, grid(
    columns: 2,
    column-gutter: 4mm,
    row-picture(pictures.reading.row, 10.5mm, values: 10pt),
    text(11pt, strong(working(..pictures.reading.values()))),
  ))),
)
#v(1fr)

#section("help.place.title")
#said("turns")
#enum(..items("turn"))
#t("kit.ends")
#set text(11pt)
#extensions(pictures.placing)
#if SPECIALS == () { pagebreak() } else { v(1fr) }

#heading(level: 2, said("bans_title"))
#said("bans_explained")
#facts.restrictions.map(extensions).join()
#if SPECIALS == () { v(1fr) } else { pagebreak() }

#let special(example) = {
  let name = example.move.special
  let caption = text(10pt)[*#t("special." + name):* #t("help." + name)]
  panel(grid(
    columns: (auto, 1fr),
    column-gutter: 3mm,
    align: horizon,
    card(name, 16mm), stack(spacing: 2.2mm, caption, swap-picture(example, 6.2mm, values: 8pt)),
  ))
}
#if SPECIALS != () {
  section("help.specials.title")
  par[#said("specials") #said("burns")]
  let boxes = pictures.specials.map(special)
  if calc.odd(boxes.len()) { boxes.at(-1) = grid.cell(colspan: 2, pad(x: 25%, boxes.last())) }
  grid(columns: (1fr, 1fr), gutter: 2mm, ..boxes)
  v(1fr)
}

#section("help.win.title")
#said("win")
// The example's ending, in the room that the missing specials leave.
#if SPECIALS.len() <= 2 {
  let size = calc.min(10.5mm, 62mm / rules.turns)
  let banking((seat, colour, row, score, points)) = panel(captioned(
    row-picture(row, size, values: 9pt, colour: colour),
    [#working(row, score) \ #text(colour, strong(t("kit.banks", seat: seat, points: points)))],
  ))
  grid(columns: (1fr, 1fr), gutter: 2mm, ..banked.map(banking))
}
#v(1fr)

#let in-words(move) = {
  if move.kind == "pass" { return t("web.brief.pass") }
  if move.kind == "place" { return t("web.brief." + move.end, ..move) }
  let (first, second) = move.cards.map(key => key.slice(1))
  let code = if move.special == "phi" { "web.brief.across" } else { "web.brief.swap" }
  t(code, special: t("special." + move.special), first: first, second: second)
}
#let told(move) = [#text(seat-colour.at(move.seat))[*#move.seat:*] #in-words(move)]

#section("web.example")
#said("example")
#let moves = if SPECIALS == () { (1fr, 1fr) } else { (1fr, 1fr, 1.25fr) }
// The cards grow into the room that a shorter round and fewer specials leave.
#let size = if SPECIALS == () { 41mm } else { 25.6mm } / rules.turns
#table(
  columns: (auto, ..moves, auto, auto, auto, auto),
  align: (x, _) => horizon + if x - 1 in range(moves.len()) { left } else { right },
  inset: (x: 1.3mm, y: size / if SPECIALS.len() > 2 { 4 } else { 3 }),
  stroke: (_, y) => (bottom: 0.3pt + tan),
  ..for (number, turn) in facts.turns.enumerate(start: 1) {
    (text(faint, strong(str(number))),)
    let words = turn.moves.map(move => text(if SPECIALS == () { 10pt } else { 9pt }, told(move)))
    range(moves.len()).map(index => words.at(index, default: none))
    for (colour, (row, score)) in seat-colour.values().zip(turn.rows) {
      (row-picture(row, size), text(colour, strong(str(score))))
    }
  },
)
#v(1fr)

#section("rules.rulings.title")
#set text(9.5pt)
#said("rulings_lead")
#let rulings = items("rulings")
#pair(..rulings.chunks(calc.ceil(rulings.len() / 2)).map(half => list(..half)))
