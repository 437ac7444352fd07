// The sleeve and the tray, from the distances that `dimensions.py` works out.

#import "figures.typ": *
#import "cut-sheet.typ": *
#import "sketches.typ"
#show: house-style.with(t("kit.box"))

#let (tray, sleeve) = (facts.box.tray, facts.box.sleeve).map(part => {
  (width: part.width * 1mm, length: part.length * 1mm, height: part.height * 1mm)
})
#let thickness = options.thickness * 1mm
#let small = if is-pocket { 6pt } else { 8.5pt }
#let face(x, y, width, height, fill) = at(x, y, block(width: width, height: height, fill: fill))

#let underside(width, height) = plate(width, height, edge: height / 32, {
  let edge = height / 32 + 1.2mm
  at(edge, edge, block(fill: cream, inset: (x: 3pt, y: 10pt), {
    set text(small, ink)
    set par(leading: 0.42em, spacing: 0pt)
    set align(center)
    // The standard game's label has already said how many cards there are.
    let contents = if has-house-rules {
      let size = width / if SPECIALS.len() > 2 { 10 } else { 8 }
      let shown = ("0", "1", ..SPECIALS).map(face => card(face, size))
      let counted = (..counts, ..SPECIALS.map(_ => 1)).map(count => [×#count])
      grid(columns: shown.len(), gutter: 0.3em, ..shown, ..counted)
    } else { SPECIALS.map(name => card(name, width / 8)).join(h(0.35em)) }
    let parts = (
      text(1.2em, red, strong(NAME)),
      said("blurb"),
      contents,
      emph(said("facts").replace(" · ", "\n")),
      strong(t("web.credit")),
    ).map(block.with(spacing: 0pt))
    fitted(width - 2 * (edge + 3pt), height - 2 * (edge + 10pt), parts.join(v(1fr)))
  }))
})

// It starts with a wall, so that the tab lies inside that wall and the tray has a flat floor.
#let sleeve-net = {
  let (width, length, height) = sleeve
  let folds = (height, width + height, width + 2 * height, 2 * (width + height))
  let (end, reach) = (folds.last(), height - 1mm)
  block(width: end + reach, height: length, {
    face(0mm, 0mm, end, length, inked(brick, none))
    at(folds.at(0), 0mm, box-label(width, length))
    at(folds.at(2), 0mm, underside(width, length))
    for x in (0mm, folds.at(1)) {
      centred(x + height / 2, length / 2, rotate(90deg, reflow: true, striker(
        length - 5mm,
        height - 3mm,
      )))
    }
    tab((end, 0mm), (end, length), (reach, 0mm))
    for x in folds { segment(FOLD, (x, 0mm), (x, length)) }
    through(((end, 0mm), (0mm, 0mm), (0mm, length), (end, length)), stroke: CUT)
  })
}

// The tray lies on its side, and is drawn as two halves, one of them turned round.
#let tray-net = {
  let (width, length, height) = tray
  let flap = height - 1.5 * thickness // stops just short of the floor
  let edge = height + flap
  let whole = (width: length + 2 * edge, height: width + 2 * edge)
  let (x0, x1, y0, y1) = (edge, edge + length, edge, edge + width)
  let (trim, reach) = (2.5 * thickness + 0.3mm, calc.min(height, width / 2) - 1mm)
  let half = block(..whole, {
    let wall = inked(kraft, none)
    let long = (
      (x0, y0 - height),
      (x0 + trim, y0 - height),
      (x0 + trim, 0mm),
      (x1 - trim, 0mm),
      (x1 - trim, y0 - height),
      (x1, y0 - height),
    )
    let short = (
      (x0, y0),
      (flap, y0),
      (flap, y0 + trim),
      (0mm, y0 + trim),
      (0mm, y1 - trim),
      (flap, y1 - trim),
      (flap, y1),
      (x0, y1),
    )
    face(x0, y0 - height, length, height, wall)
    for outline in (long, short) { through(outline, fill: wall, stroke: CUT) }
    centred(x0 - height / 2, (y0 + y1) / 2, rotate(-90deg, text(small * 1.1, red, strong(NAME))))
    for (x, outward) in ((x0, -reach), (x1, reach)) {
      tab((x, y0 - height), (x, y0), (outward, 0mm))
      segment(FOLD, (x, y0 - height), (x, y0))
    }
    segment(FOLD, (x0 + trim, flap), (x1 - trim, flap))
    segment(FOLD, (x0, y0), (x1, y0))
    segment(FOLD, (flap, y0 + trim), (flap, y1 - trim))
    segment(FOLD, (x0, y0), (x0, y1))
  })
  block(..whole, {
    face(x0, y0, length, width, cream)
    at(0mm, 0mm, half)
    at(0mm, 0mm, rotate(180deg, half))
    centred(whole.width / 2, whole.height / 2, text(small * 1.25, grid(
      columns: 2,
      align: (right, left),
      column-gutter: 0.5em,
      row-gutter: 2em,
      ..lines("kit.box.dedication").map(word => (emph(word), blank(length * 0.6))).flatten(),
    )))
  })
}

#let stickers = grid(
  columns: 2,
  gutter: 5mm,
  ..(box-label, underside).map(side => {
    rotate(-90deg, reflow: true, rect(stroke: CUT, inset: 0mm, side(34mm, 49mm)))
  }),
)

#let part(name, how, net, sketch: none) = block(breakable: false, inset: (top: 3mm), {
  grid(
    columns: (23mm, 1fr, auto),
    heading(text(13pt, t("kit.box." + name))), how, sketch,
  )
  block(above: 2mm, width: 100%, align(center, net))
})
#let steps(name) = enum(..lines("kit.box." + name + ".steps"))

#let stack = calc.ceil(facts.box.stack)
#sheet(t("kit.box"), t("kit.box.note", thickness: decimal(options.thickness), stack: stack), {
  align(right, legend)
  v(1fr)
  part("tray", steps("tray"), tray-net, sketch: sketches.open-tray)
  v(2fr)
  part("sleeve", steps("sleeve"), sleeve-net, sketch: sketches.finished)
  v(2fr)
  if is-pocket {
    let warning = t("print.too_deep", stack: stack, depth: facts.matchbox_depth)
    let how = t("kit.box.labels.steps") + if stack > facts.matchbox_depth { " " + strong(warning) }
    part("labels", how, stickers)
    v(1fr)
  }
})
