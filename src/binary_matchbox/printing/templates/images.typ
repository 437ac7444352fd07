// A page for each picture that `documents.py` names: each card, and Tabletop Simulator's sheet.

#import "faces.typ": *
#show: house-style.with(t("kit.cards"))
#set page(width: auto, height: auto, margin: 0mm, fill: cream)

#for face in ("zero", "one", ..SPECIALS, "helper") { page(front(face)) }
#page(back("zero"))

// The last slot is what the other players see of a card in a hand.
#let deck = ("zero",) * 8 + ("one",) * 8 + SPECIALS + ("helper",) * 2
#page(grid(
  columns: 6,
  ..deck.map(front), [], back("zero"),
))
