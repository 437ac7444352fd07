// A plan for one lesson on binary.

#import "text-page.typ": *
#show: reading-page.with(t("kit.lesson"))
#set text(11pt)

#let (reading, placing) = facts.pictures
#let doubled = placing.moves.find(move => move.end == "R" and move.digit == "0")
#let shown(example, size: 8mm) = align(center, stack(
  spacing: 2mm,
  row-picture(example.row, size, values: 8pt),
  text(9.5pt, strong(working(example.row, example.score))),
))
#let becomes(..rows) = grid(columns: 3, gutter: 1.5mm, align: horizon, ..rows
    .pos()
    .map(shown.with(size: 5.8mm))
    .intersperse([→]))

#let tips(..names) = panel(above: 3mm, inset: 3.5mm, grid(
  columns: (1fr, 1fr),
  gutter: 7mm,
  ..for name in names.pos() {
    let (title, body) = items("lesson_" + name)
    ([#text(red, strong(title)) #body],)
  },
))

#let STEPS = (
  ("count", 10, shown(reading)),
  ("double", 5, becomes(placing, doubled)),
  ("play", 20, fan(10.5mm)),
  ("work", 10, shown(facts.turns.last().rows.last(), size: 5.8mm)),
  ("close", 5, shown(facts.fullest, size: 5.8mm)),
)

#masthead(t("kit.lesson"), emph(t(
  "kit.lesson.facts",
  minutes: STEPS.map(step => step.at(1)).sum(),
)))

#grid(columns: (1fr, 1fr), gutter: 7mm, ..("aims", "needs").map(name => {
    heading(level: 2, t("kit.lesson." + name + ".title"))
    list(..items("lesson_" + name))
  }))
#v(1mm)

== #t("kit.lesson.steps")
#block(height: 1fr, table(
  rows: STEPS.map(step => if step.first() == "play" { 1.6fr } else { 1fr }),
  columns: (12mm, 1fr, 60mm),
  align: (center + horizon, horizon, center + horizon),
  inset: (x: 1.5mm, y: 0mm),
  stroke: (_, y) => if y > 0 { (top: 0.3pt + tan) },
  ..for (name, minutes, picture) in STEPS {
    let (title, body) = items("lesson_" + name)
    (
      stack(spacing: 1mm, text(17pt, red, strong(str(minutes))), text(8pt, faint)[min]),
      [*#title* #body],
      picture,
    )
  },
))

#tips("easier", "harder")

#pagebreak()
#set text(12pt)
#masthead(t("kit.lesson.room"), emph(t("kit.lesson.room.facts")))
#t("kit.lesson.room.lead")

#block(height: 1fr, table(
  rows: (1.2fr, 1fr, 1.1fr, 1fr, 1fr),
  columns: (12mm, 1fr),
  align: (center + horizon, horizon),
  inset: (x: 1.5mm, y: 0mm),
  stroke: (top: 0.3pt + tan, rest: none),
  ..for (index, name) in ("open", "join", "play", "look", "end").enumerate(start: 1) {
    let (title, body) = items("lesson_room_" + name)
    (text(22pt, red, strong(str(index))), [#text(13.5pt, strong(title)) \ #body])
  },
))

#tips("room_server", "room_lost")
