// The same rules in twelve panels, which fold to just under the size of a card.

#import "figures.typ": *
#import "cut-sheet.typ": *
#show: house-style.with(t("kit.leaflet"))

#let (width, height) = (card-width - 1mm, card-height - 1mm)
#let unit = width / 30
#let CREASE = FOLD + (paint: tan) // pale, since it stays on the page
#let pictures = facts.pictures
#let title(code) = text(1.2em, red, strong(t(code)))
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

#let rulings = lines("rules.rulings")
#let panels = (
  (emph(t("rules.lead")), title("kit.setup.title"), t("kit.setup")),
  (
    title("help.read.title"),
    t("kit.read"),
    middle(row-picture(pictures.reading.row, 5 * unit, values: 1em)),
    middle(strong(working(..pictures.reading.values()))),
  ),
  (title("help.place.title"), enum(body-indent: 0.35em, spacing: 0.75em, ..lines("rules.turn"))),
  (t("kit.turns") + " " + t("kit.ends"), extensions(pictures.placing)),
  (title("rules.restriction.title"), t("web.helper.restriction"), extensions(pictures.restriction)),
  (title("help.specials.title"), t("rules.specials"), t("help.burns")),
  ..pictures.specials.chunks(2).map(two => two.map(special)),
  (
    title("help.win.title"),
    t("help.scoring_both") + " " + t("help.win", target: facts.target, score: 255),
    middle(row-picture(facts.fullest.row, 2.8 * unit)),
  ),
  (title("kit.rulings"), list(body-indent: 0.3em, spacing: 0.6em, ..rulings.slice(0, 5))),
  (list(body-indent: 0.3em, spacing: 0.6em, ..rulings.slice(5)),),
).map(parts => block(fill: cream, inset: (x: 1.9 * unit, y: 2.3 * unit), {
  set text(2.13 * unit) // just over 6 pt in the pocket size
  set par(leading: 0.45em)
  set block(spacing: 1.15em)
  fitted(width - 3.8 * unit, height - 4.6 * unit, parts.map(block.with(width: 100%)).join())
}))

#let (front, rear) = (
  (box-label(width, height), ..panels).chunks(6).map(row => grid(columns: 6, ..row))
)

#sheet(t("kit.leaflet"), t("kit.leaflet.note"), flipped: not is-pocket, {
  align(right, legend)
  align(center + horizon, block(width: 6 * width, height: 2 * height, {
    at(0mm, height, front)
    at(0mm, 0mm, rotate(180deg, rear))
    segment(CREASE, (0mm, height), (6 * width, height))
    for n in range(1, 6) { segment(CREASE, (n * width, 0mm), (n * width, 2 * height)) }
    at(0mm, 0mm, rect(width: 100%, height: 100%, stroke: CUT))
  }))
})
