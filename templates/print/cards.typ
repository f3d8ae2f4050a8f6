// Poker size, nine to a sheet, or sixteen on A3. The block is centred and the backs are mirrored, so the two sides line up.
#import "style.typ": *
#import "twists.typ": twist-back, twist-front

#let (width, height) = (63.5mm, 88.9mm)
#let across = kit.paper.cards_across
#let (left, top) = ((paper.width - across * width) / 2, (paper.height - across * height) / 2)

#let floor-plan(outline, size, ..paint) = {
  let (xs, ys) = (outline.map(corner => corner.at(0)), outline.map(corner => corner.at(1)))
  let (x0, y0) = (calc.min(..xs), calc.min(..ys))
  let unit = size / calc.max(calc.max(..xs) - x0, calc.max(..ys) - y0)
  polygon(..paint, ..outline.map(((x, y)) => ((x - x0) * unit, (y - y0) * unit)))
}

// Whether the initial fits inside.
#let is-roomy(outline) = {
  let sides = (0, 1).map(axis => outline.map(corner => corner.at(axis))).map(all => calc.max(..all) - calc.min(..all))
  calc.max(..sides) <= 1.8 * calc.min(..sides)
}

#let emblem(card, hue, x, y) = {
  let (outer, inner) = ((fill: if kit.fills { hue } else { white }, stroke: 1pt + ink), (stroke: 0.6pt + on-night))
  let shape(size, paint) = if card.kind == 1 {
    diamond(size * 1.2, ..paint)
  } else if card.outline != none and is-roomy(card.outline) {
    floor-plan(card.outline, size, ..paint)
  } else if card.kind == 2 {
    rect(width: size * 0.8, height: size * 1.1, radius: (top: size), ..paint)
  } else {
    polygon.regular(vertices: 8, size: size * 1.1, ..paint)
  }
  if card.kind == 0 {
    centred(x, y, figure-of(card, 38mm))
  } else {
    centred(x, y, shape(33mm, outer))
    centred(x, y, shape(28.5mm, inner))
    centred(x, y, text(if card.initial.clusters().len() > 1 { 27pt } else { 38pt }, weight: "bold", fill: if kit.fills { cream } else { ink }, card.initial))
  }
}

#let front(card) = box(width: width, height: height, fill: cream, {
  let side = width - 14mm
  framed(width, height, 3.5mm)
  at(8mm, 6.5mm, fit(card.name, width - 16mm, 14mm, 17pt, weight: "bold"))
  if card.picture == none {
    at(7mm, 22mm, rays-of(card, side))
    emblem(card, hue-of(card), width / 2, 22mm + side / 2)
  } else {
    at(7mm, 22mm, pictured(card, side))
  }
  at(7mm, 22mm, rect(width: side, height: side, stroke: 0.6pt + ink))
  if card.picture != none and card.kind == 0 { at(5.6mm, 15.5mm + side, badge(card, 9mm)) }
  centred(width / 2, 75.5mm, flourish(34mm))
  at(10mm, 77.5mm, fit(upper(card.category), width - 20mm, 5mm, 8.5pt))
})

// Its border is plain, so that a printer that is a little off shows no edge and marks no card.
#let back = box(width: width, height: height, {
  stepped(width, height, 4mm, fill: night, stroke: 1pt + ink)
  at(7.5mm, 7.5mm, sunburst(width - 15mm, height - 15mm, width / 2 - 7.5mm, height / 2 - 7.5mm, rgb("#2b4d45"), rays: 36))
  stepped(width, height, 5.5mm, stroke: 0.7pt + gold)
  centred(width / 2, height / 2, diamond(42mm, fill: if kit.fills { night } else { white }, stroke: 1.2pt + gold))
  centred(width / 2, height / 2, diamond(37mm, stroke: 0.4pt + gold))
  centred(width / 2, height / 2, text(54pt, weight: "bold", fill: on-night, "?"))
  for y in (15mm, height - 15mm) { centred(width / 2, y, flourish(36mm)) }
})

#let deck = cards.map(card => (front(card), back))
#for twist in kit.twists { deck += ((twist-front(twist, width, height), twist-back(width, height)),) * twist.count }

#for sheet in deck.chunks(across * across) {
  let rows = calc.ceil(sheet.len() / across)
  page({
    crop-marks(left, top, range(across + 1).map(n => n * width), range(rows + 1).map(n => n * height))
    for (index, (face, _)) in sheet.enumerate() {
      at(left + calc.rem(index, across) * width, top + calc.quo(index, across) * height, face)
    }
    centred(left - 3.5mm, top + height / 2, rotate(-90deg, box(width: 80mm, fit(kit.words.cards, 80mm, 5mm, 6pt, style: "italic"))))
  })
  page(for (index, (_, back)) in sheet.enumerate() {
    at(left + (across - 1 - calc.rem(index, across)) * width, top + calc.quo(index, across) * height, back)
  })
}
