// The complete rules, on two pages.

#import "text-page.typ": *
#show: reading-page.with(t("web.rules"))

#set text(11pt)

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
    text(12.5pt, emph(t("web.tagline"))),
    text(10pt, gold, weight: "semibold")[#t("kit.facts") \ #t("web.credit")],
  ))
}))
#v(1fr)
#align(center, text(13pt, emph(t("rules.lead").replace(". ", ".\n"))))
#v(1fr)

#pair(
  row-gutter: 3mm,
  section("kit.setup.title") + t("kit.setup"),
  section("help.read.title") + t("kit.read"),
  panel(height: 25mm, align(center + horizon, grid(
    columns: 6,
    column-gutter: (1.5mm, 5mm, 1.5mm, 1.5mm, 1.5mm),
    row-gutter: 1.7mm,
    ..("0", "1", ..SPECIALS).map(face => card(face, 10.5mm)),
    [× 8], [× 8], ..SPECIALS.map(name => text(9pt, t("special." + name))),
  ))),
  panel(height: 25mm, align(center + horizon, grid(
    columns: 2,
    column-gutter: 4mm,
    row-picture(pictures.reading.row, 10.5mm, values: 10pt),
    text(11pt, strong(working(..pictures.reading.values()))),
  ))),
)
#v(1fr)

#section("help.place.title")
#t("kit.turns")
#enum(..lines("rules.turn"))
#t("kit.ends")
#extensions(pictures.placing)
#v(1fr)

#section("rules.restriction.title")
#t("web.helper.restriction") #t("kit.reopen")
#extensions(pictures.restriction)

#pagebreak()

#section("help.specials.title")
#t("rules.specials") #t("help.burns")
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
#grid(columns: (1fr, 1fr), gutter: 2mm, ..pictures.specials.map(special))
#v(1fr)

#section("help.win.title")
#t("help.scoring_both") #t("help.win", target: facts.target, score: 255)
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
#t("kit.example")
#table(
  columns: (auto, 1fr, 1fr, 1.25fr, auto, auto, auto, auto),
  align: (x, _) => horizon + if x in range(1, 4) { left } else { right },
  inset: (x: 1.3mm, y: 0.8mm),
  stroke: (_, y) => (bottom: 0.3pt + tan),
  ..for (number, turn) in facts.turns.enumerate(start: 1) {
    (text(faint, strong(str(number))),)
    range(3).map(index => if index < turn.moves.len() { text(9pt, told(turn.moves.at(index))) })
    for (colour, (row, score)) in seat-colour.values().zip(turn.rows) {
      (row-picture(row, 3.2mm), text(colour, strong(str(score))))
    }
  },
)
#v(1fr)

#section("rules.rulings.title")
#set text(9.5pt)
#t("rules.rulings.lead")
#pair(..lines("rules.rulings").chunks(5).map(half => list(..half)))
