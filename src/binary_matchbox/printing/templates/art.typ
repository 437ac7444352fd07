// The screen's artwork on paper, and the matchbox label.

#import "kit.typ": *

#let FACE-OF = ("0": "zero", "1": "one")

#let _drawing(face, style) = {
  let style = "<style>" + style + inked("", read("low-ink.css")) + "</style>"
  bytes(read("/web/art/" + face + ".svg").replace("</title>", "</title>" + style))
}

/// The artwork alone, for a real card. A special's diagram makes room for its name and indices.
#let artwork(face) = image(
  _drawing(
    face,
    ".stock { display: none } .diagram { transform: translate(5.28, 12.6) scale(.76) }",
  ),
  width: card-width,
  height: card-height,
  fit: "stretch",
)

/// A picture of a card. A small one is clearer without its frame. `mark` colours a ring around it.
#let card(face, width, mark: none) = box(
  radius: width * 0.12,
  stroke: if mark != none { width * 0.12 + mark },
  image(
    _drawing(
      FACE-OF.at(face, default: face),
      inked("", ".stock { fill: #fff }") + if width < 10mm { ".frame { display: none }" },
    ),
    width: width,
    alt: face,
  ),
)

/// The emblem: 101, fanned.
#let fan(width) = box(width: 3.05 * width, height: 1.75 * width, {
  for (digit, side) in (("1", -1), ("1", 1), ("0", 0)) {
    let (dx, dy) = (side * 0.86 * width, calc.abs(side) * 0.13 * width)
    place(top + center, dx: dx, dy: dy, rotate(side * 13deg, card(digit, width)))
  }
})

#let sunburst(width, height, x, y) = block(width: width, height: height, clip: true, {
  let reach(angle) = (
    x + calc.sin(angle) * (width + height),
    y - calc.cos(angle) * (width + height),
  )
  for ray in range(30) {
    let corners = (reach(ray * 12deg - 3deg), reach(ray * 12deg + 3deg))
    through(((x, y), ..corners), closed: true, fill: rgb("#ab2815"))
  }
})

#let on-red = inked(rgb("#fffaf0"), ink)
#let gold = inked(rgb("#ffdf9a"), red)

/// Red, with a double rule, and rays that spread from `sun`.
#let plate(width, height, body, sun: none, edge: 1.8mm) = block(
  width: width,
  height: height,
  fill: inked(brick, none),
  {
    let inside(by) = (width: width - 2 * by, height: height - 2 * by)
    if sun != none and not options.low_ink {
      at(edge, edge, sunburst(..inside(edge).values(), ..sun.map(to => to - edge)))
    }
    for (by, weight) in ((edge, 0.8pt), (edge + 0.65mm, 0.3pt)) {
      at(by, by, rect(..inside(by), stroke: weight + gold))
    }
    set text(on-red)
    body
  },
)

/// The house rules on a ticket, under as large an emblem as leaves them room.
#let _ticket(width, height, emblem) = {
  let ticket = block(
    width: width,
    fill: cream,
    stroke: inked(none, 0.3pt + red),
    radius: 0.6mm,
    inset: (x: 0.5em, y: 0.55em),
    {
      text(red, strong(said("house_rules_title")))
      linebreak()
      // A key is broken, at a comma, only if it is longer than a line.
      text(ink, said("house_rules").replace(",", "," + sym.zws).split(" ").map(box).join(" "))
    },
  )
  let under(share) = stack(spacing: 0.5em, fan(share * emblem), ticket)
  set align(center + horizon)
  first-fitting(width, height, ..(1, 0.85, 0.7, 0.55, 0.4).map(under), ticket)
}

#let box-label(width, height) = {
  let unit = height / 70
  let sun = (width / 2, if has-house-rules { 36 } else { 40 } * unit)
  plate(width, height, sun: sun, edge: 2.2 * unit, {
    set par(leading: 1.7 * unit)
    let (first, second) = NAME.split()
    centred(width / 2, 15 * unit, text(weight: "bold", {
      text(5.4 * unit, gold, tracking: 0.22em, upper(first))
      linebreak()
      text(7.9 * unit, second)
    }))
    let small = calc.max(6pt, 2.75 * unit)
    set par(leading: 0.42em)
    if has-house-rules {
      set text(small)
      at(4.6 * unit, 23 * unit, _ticket(width - 9.2 * unit, 36.5 * unit, 11.8 * unit))
    } else {
      centred(width / 2, 37.3 * unit, fan(11.8 * unit))
      let (..facts, aim) = said("tagline").split(". ")
      centred(width / 2, 53.6 * unit, text(small * 1.05, emph[#facts.join(". "). \ #aim]))
    }
    centred(width / 2, 62.3 * unit, text(small, gold, weight: "semibold", t("web.credit")))
  })
}

#let striker(width, height) = block(
  width: width,
  height: height,
  fill: inked(grit, none),
  radius: 0.5mm,
  {
    let (across, down) = (width, height).map(side => calc.floor(side / 0.75mm))
    for row in range(1, down) {
      let start = if calc.odd(row) { 1 } else { 2 } * width / across
      at(start, row * height / down, line(length: width - 2 * start + 0.1mm, stroke: (
        paint: inked(rgb("#2d1510"), faint),
        thickness: inked(0.62mm, 0.3mm),
        cap: "round",
        dash: (0.01mm, 2 * width / across - 0.01mm),
      )))
    }
  },
)
