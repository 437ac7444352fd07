// The box as it goes together, seen from a corner. A point is (along, across, up).

#import "kit.typ": *

#let (L, W, H) = (22, 14, 4.5)
#let (_outside, _inside, _tab) = (inked(kraft, white), white, inked(luma(215), white))

/// Faces, each a colour and its corners, from the farthest to the nearest.
#let _sketch(..faces) = box(width: 46mm, height: 22mm, for (fill, ..corners) in faces.pos() {
  let points = corners.map(((x, y, z)) => (
    16mm + (x * 0.9 - y * 0.62) * 1mm,
    6.5mm + (x * 0.27 + y * 0.42 - z) * 1mm,
  ))
  through(points, closed: true, fill: fill, stroke: (paint: ink, thickness: 0.4pt, join: "round"))
})

#let _flat(fill, x0, x1, y0, y1, z) = (fill, (x0, y0, z), (x1, y0, z), (x1, y1, z), (x0, y1, z))
#let _long(fill, x0, x1, y, z0, z1) = (fill, (x0, y, z0), (x1, y, z0), (x1, y, z1), (x0, y, z1))
#let _short(fill, x, y0, y1, z0, z1) = (fill, (x, y0, z0), (x, y1, z0), (x, y1, z1), (x, y0, z1))

/// One end is finished, and the other waits to be raised against its tabs.
#let open-tray = _sketch(
  _flat(_inside, 0, L, 0, W, 0),
  _flat(_inside, L, L + H, 0, W, 0),
  _flat(_inside, L + H, L + 2 * H, 0, W, 0),
  _short(_outside, 0, 0, W, 0, H),
  _long(_outside, 0, L, 0, 0, H),
  _short(_tab, L, 0, H, 0, H),
  _short(_tab, L, W - H, W, 0, H),
  _long(_outside, 0, L, W, 0, H),
)

#let finished = {
  let (out, cover) = (L + 8, inked(brick, white))
  _sketch(
    _flat(_inside, L, out, 0, W, 0),
    _long(_outside, L, out, 0, 0, H),
    _long(_outside, L, out, W, 0, H),
    _short(_outside, out, 0, W, 0, H),
    _flat(cover, 0, L, 0, W, H),
    _flat(cream, 2.5, L - 2.5, 2.5, W - 2.5, H),
    _long(cover, 0, L, W, 0, H),
    _long(inked(grit, white), 1.2, L - 1.2, W, 1, H - 1),
  )
}
