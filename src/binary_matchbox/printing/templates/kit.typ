// What all documents share: the facts that `documents.py` sends, the words, and the house style.

#let facts = json(bytes(sys.inputs.facts))
#let options = facts.options
#let rules = options.rules
#let is-pocket = options.size == "pocket"
#let (card-width, card-height) = facts.card.map(side => side * 1mm)

#let NAME = "Binary Matchbox"
#let SPECIALS = rules.specials // those in play
#let LETTERS = (delta: "Δ", sigma: "Σ", phi: "Φ", omega: "Ω")
#let MARGIN = 7mm // home printers reach to a quarter of an inch

// A number that ends a clause does not start a line.
#let _typeset(words) = (
  words
    .replace("'", "’")
    .replace(regex(" (\d+[.,:])"), found => sym.space.nobreak + found.captures.first())
)
/// A message of the catalogue.
#let t(code, ..params) = {
  let value(found) = str(params.at(found.captures.first()))
  _typeset(facts.words.at(code).replace(regex("\{(\w+)\}"), value))
}
#let lines(code, ..params) = t(code, ..params).split("\n")
/// A text that depends on the rules, from `sentences.py`.
#let said(name) = _typeset(facts.sentences.at(name))
#let items(name) = said(name).split("\n")
#let has-house-rules = said("house_rules") != ""
#let house-rules = if has-house-rules [*#said("house_rules_title"):* #said("house_rules")]
#let decimal(number) = str(calc.round(number, digits: 2)).replace(".", t("kit.decimal_point"))

#let ink = rgb("#221a15")
#let faint = rgb("#62523f")
#let red = rgb("#b82c19")
#let blue = rgb("#1f6280")
#let tan = rgb("#b5a17c")
#let brick = rgb("#c4301c")
#let grit = rgb("#75402c")
#let kraft = rgb("#f3dfb2")
#let seat-colour = (A: red, B: blue)

/// The first in a colour kit, and the second in a low-ink one.
#let inked(full, low) = if options.low_ink { low } else { full }
#let cream = inked(rgb("#fdf5e3"), white)

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let centred(x, y, body) = at(x - 100mm, y - 100mm, box(
  width: 200mm,
  height: 200mm,
  align(center + horizon, body),
))
/// Straight lines through the points, and back to the first if `closed`.
#let through(points, closed: false, ..style) = at(0mm, 0mm, curve(
  ..style,
  curve.move(points.first()),
  ..points.slice(1).map(curve.line),
  ..if closed { (curve.close(mode: "straight"),) },
))

#let spaced(body) = text(tracking: 0.09em, smallcaps(body))
#let mono(body) = text(font: "DejaVu Sans Mono", size: 0.82em, body)
#let blank(width) = box(width: width, stroke: (bottom: 0.4pt + tan), outset: (bottom: 1.5pt))
#let panel = block.with(
  width: 100%,
  fill: inked(cream, none),
  stroke: inked(none, 0.4pt + tan),
  radius: 1.6mm,
  inset: 2.4mm,
  breakable: false,
)

/// A block of a fixed size. Text that has outgrown it stops the press, and is never clipped.
#let fitted(width, height, body) = context {
  let needed = measure(body, width: width).height
  assert(needed <= height, message: repr(needed.mm()) + " mm do not fit in " + repr(height.mm()))
  block(width: width, height: height, body)
}

/// The first of these that fits, or else the last.
#let first-fitting(width, height, ..bodies) = context {
  let fits(body) = measure(body, width: width).height <= height
  let found = bodies.pos().find(fits)
  fitted(width, height, if found == none { bodies.pos().last() } else { found })
}

#let house-style(title, body) = {
  set document(title: NAME + ": " + title, date: none)
  set page(paper: (a4: "a4", letter: "us-letter").at(options.paper))
  set text(font: "Libertinus Serif", size: 10pt, fill: ink, lang: options.language)
  set par(leading: 0.55em, spacing: 0.85em)
  set enum(numbering: number => text(red, weight: "bold", str(number)), body-indent: 0.6em)
  set list(marker: text(red)[•])
  show heading: set text(red, weight: "bold")
  body
}
