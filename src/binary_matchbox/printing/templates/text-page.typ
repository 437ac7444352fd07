// A page that is read or written on.

#import "figures.typ": *

#let reading-page(title, body) = {
  show: house-style.with(title)
  set page(
    margin: (x: 15mm, top: 13mm, bottom: 18mm),
    footer-descent: if has-house-rules { 3.5mm } else { 6mm },
    footer: text(8pt, faint, {
      if has-house-rules { block(width: 100%, below: 1.2mm, align(center, house-rules)) }
      [#spaced(NAME) #h(1fr) #emph(t("web.credit"))]
    }),
  )
  show heading.where(level: 2): heading => block(sticky: true, above: 1.2em, below: 0.75em, grid(
    columns: (auto, 1fr),
    column-gutter: 2.5mm,
    align: horizon,
    text(13.5pt, heading.body), line(length: 100%, stroke: 0.5pt + tan),
  ))
  body
}

#let masthead(title, aside) = {
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 3mm,
    align: horizon,
    fan(7mm), heading(text(22pt, ink, title)), aside,
  )
  block(above: 1.5mm, below: 4mm, layout(space => striker(space.width, 2.4mm)))
}
