// A sheet that is cut up: its heading with the ruler, and the two kinds of line.

#import "kit.typ": *

#let HEAD = 14mm
#let FOOT = if has-house-rules { 4mm } else { 0mm }
#let CUT = 0.5pt + ink
#let FOLD = (paint: ink, thickness: 0.4pt, dash: (1.1mm, 1.1mm))

#let segment(pen, from, to) = at(0mm, 0mm, line(start: from, end: to, stroke: pen))

/// Ten centimetres; and on Letter, four inches too.
#let ruler = box(width: 110mm, height: 6mm, {
  set text(6.5pt)
  let scale(unit, count, parts, name, side) = {
    for step in range(count * parts + 1) {
      let (x, is-whole) = (step * unit / parts, calc.rem(step, parts) == 0)
      let length = if is-whole { 2.6mm } else if calc.rem(2 * step, parts) == 0 { 1.2mm } else {
        0.7mm
      }
      segment(0.3pt + ink, (x, 3mm), (x, 3mm + side * length))
      if is-whole and step > 0 {
        let figure = str(calc.quo(step, parts)) + if step == count * parts { " " + name }
        at(x + 0.5mm, 2.3mm + side * 1.85mm, figure)
      }
    }
    segment(0.3pt + ink, (0mm, 3mm), (count * unit, 3mm))
  }
  scale(1cm, 10, 10, "cm", -1)
  if options.paper == "letter" { scale(1in, 4, 8, "in", 1) }
})

#let head(title, note) = layout(space => fitted(space.width, HEAD, stack(
  spacing: 1.3mm,
  grid(
    columns: (1fr, auto),
    align: horizon,
    text(11pt)[#text(red, strong(NAME)) #h(0.3em) #title], ruler,
  ),
  text(7.5pt, faint, par(leading: 0.4em)[#t("kit.actual_size") #note]),
)))

#let sheet(title, note, flipped: false, body) = page(
  flipped: flipped,
  margin: (top: MARGIN + HEAD + 2mm, bottom: MARGIN + FOOT, x: 10mm),
  header: align(top + left, pad(top: MARGIN, head(title, note))),
  header-ascent: 2mm,
  foreground: place(bottom + center, dy: -MARGIN - 0.6mm, text(7.5pt, faint, house-rules)),
  body,
)

#let legend = {
  set text(8.5pt)
  let sample(pen) = box(baseline: -0.3em, line(length: 9.9mm, stroke: pen))
  [#sample(CUT) #t("kit.cut") #h(4mm) #sample(FOLD) #t("kit.fold")]
}

/// A tab that takes glue, on the side of `from` and `to` that `outward` points to.
#let tab(from, to, outward) = {
  let ((x0, y0), (x1, y1), (dx, dy)) = (from, to, outward)
  let (taper-x, taper-y) = (x1 - x0, y1 - y0).map(run => if run == 0mm { 0mm } else { 1.2mm })
  let far = ((x0 + dx + taper-x, y0 + dy + taper-y), (x1 + dx - taper-x, y1 + dy - taper-y))
  through((from, ..far, to), fill: inked(luma(232), none), stroke: CUT)
  let word = text(6.5pt, faint, emph(t("kit.glue")))
  centred((x0 + x1 + dx) / 2, (y0 + y1 + dy) / 2, rotate(
    if dx == 0mm { 0deg } else { 90deg },
    word,
  ))
}
