// A page for each picture that `documents.py` names: each card, and Tabletop Simulator's sheet.

#import "faces.typ": *
#show: house-style.with(t("kit.cards"))
#set page(width: auto, height: auto, margin: 0mm, fill: cream)

#for face in facts.deck.dedup() { page(front(face)) }
#page(back("zero"))

// The last slot is what the other players see of a card in a hand.
#let empty = block(width: card-width, height: card-height)
#page(grid(
  columns: 6,
  ..facts.deck.map(front), ..(empty,) * (23 - facts.deck.len()), back("zero"),
))
