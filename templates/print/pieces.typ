// Pawns, tokens, dice, the envelope and the closing scene, to cut out and fold.
#import "style.typ": *

#let section(words, pieces) = {
  block(sticky: true, above: 7mm, below: 3mm, caption(words))
  par(leading: 3mm, pieces.join(h(2.5mm, weak: true)))
}
#let glue = text(6pt, style: "italic", fill: luma(90), kit.words.glue)

#let pawn(card) = {
  let (width, side, foot) = (19mm, 33mm, 14mm)
  let face = box(width: width, height: side, fill: cream, {
    if card.picture == none {
      centred(width / 2, 12.5mm, figure-of(card, 21mm))
    } else {
      let paint = if kit.fills { rgb(card.ink) } else { ink }
      at(0mm, 0mm, rect(width: width, height: 24mm, fill: filled(rgb(card.color)), stroke: none))
      at(1.2mm, 1.2mm, pictured(card, width - 2.4mm, stroke: 0.4pt + ink))
      centred(width / 2, 20.9mm, text(11pt, weight: "bold", fill: paint, card.initial))
    }
    at(0.8mm, 24mm, fit(card.name, width - 1.6mm, 8.5mm, 7.5pt, weight: "bold"))
  })
  box(width: width, height: 2 * (side + foot), {
    at(0mm, foot, rotate(180deg, face))
    at(0mm, foot + side, face)
    for y in (foot, foot + side, foot + 2 * side) { at(0mm, y, line(length: width, stroke: fold)) }
    centred(width / 2, foot / 2, glue)
    // Last, or the faces would cover it.
    at(0mm, 0mm, rect(width: width, height: 2 * (side + foot), stroke: cut))
  })
}

#let token(card) = box(width: 28mm, height: 28mm, {
  centred(14mm, 14mm, circle(radius: 14mm, fill: filled(rgb("#8a3b2f")), stroke: cut))
  centred(14mm, 14mm, circle(radius: 12.2mm, fill: cream, stroke: 0.7pt + gold))
  if card.picture == none {
    for y in (5mm, 23mm) { centred(14mm, y, diamond(2.2mm, fill: gold)) }
    at(4mm, 8mm, fit(card.name, 20mm, 12mm, 10pt, weight: "bold"))
  } else {
    centred(14mm, 11.4mm, pictured(card, 14.6mm, rays: false, radius: 2.5mm))
    at(5.7mm, 18.9mm, fit(card.name, 16.6mm, 4.6mm, 7pt, weight: "bold"))
  }
})

#let die = {
  let (side, flap) = (16mm, 5mm)
  let pips = ((4,), (0, 8), (0, 4, 8), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
  // A cross, in which opposite faces add up to seven; each with the turns of its flaps.
  let net = (
    (1, 1, 0, (0,)), (2, 1, 1, ()), (6, 1, 2, ()), (5, 1, 3, ()),
    (3, 0, 1, (0, 180, 270)), (4, 2, 1, (0, 90, 180)),
  )
  box(width: 3 * side + 2 * flap, height: 4 * side + flap, for (number, column, row, flaps) in net {
    let face = box(width: side, height: side, fill: cream, stroke: 0.4pt + ink, for pip in pips.at(number - 1) {
      centred(side * (calc.rem(pip, 3) + 1) / 4, side * (calc.quo(pip, 3) + 1) / 4, circle(radius: 1.4mm, fill: ink))
    })
    let tab = box(width: side, height: side, at(0mm, -flap, polygon(stroke: cut, (0mm, flap), (flap, 0mm), (side - flap, 0mm), (side, flap))))
    for turn in flaps { at(flap + column * side, flap + row * side, rotate(turn * 1deg, tab)) }
    at(flap + column * side, flap + row * side, face)
  })
}

#let envelope = {
  let (width, height, flap, lid) = (73mm, 98mm, 13mm, 28mm)
  let (l, r, t, b) = (flap, flap + width, lid, lid + height)
  box(width: width + 2 * flap, height: lid + 2 * height - 10mm, {
    at(0mm, 0mm, polygon(
      fill: filled(rgb("#ecd9a8")), stroke: cut,
      (l, t), (l + 10mm, 0mm), (r - 10mm, 0mm), (r, t), (r + flap, t + 16mm), (r + flap, b - 8mm), (r, b),
      (r, b + height - 10mm), (l, b + height - 10mm), (l, b), (0mm, b - 8mm), (0mm, t + 16mm),
    ))
    at(l, t, box(width: width, height: height, stroke: fold, {
      framed(width, height, 4mm, fill: cream)
      at(9mm, 11mm, fit(kit.title, width - 18mm, 18mm, 16pt, weight: "bold"))
      centred(width / 2, 33mm, flourish(44mm))
      let red = if kit.fills { rgb("#9c2a20") } else { ink }
      let stamp = fit(upper(kit.envelope), 48mm, 13mm, 15pt, weight: "bold", fill: red)
      centred(width / 2, 53mm, rotate(-9deg, box(stroke: 1.6pt + red, inset: 2mm, stamp)))
      if kit.asks { at(9mm, 72mm, fit(kit.question, width - 18mm, 16mm, 11pt, style: "italic")) }
    }))
    for x in (flap / 2, r + flap / 2) { centred(x, t + height / 2, rotate(90deg, glue)) }
  })
}

#let ending(own, size) = {
  set par(leading: 0.5em, spacing: 0.8em)
  set text(size)
  show regex("\S{36,}"): word => breakable(word.text)
  align(center, text(1.15em, weight: "bold", own.heading))
  for words in own.paragraphs { align(left, par(words)) }
}

// Three panels: two fold together over the scenes, and the third folds back to be the outside.
#let panel = (width: 84mm, height: 63mm, inset: 5mm)
#let folded-scenes(size) = box(grid(
  columns: panel.width, rows: (panel.height,) * 3, fill: cream, align: center + horizon,
  stroke: cut, grid.hline(y: 1, stroke: fold), grid.hline(y: 2, stroke: fold),
  box(width: panel.width, height: panel.height, {
    framed(panel.width, panel.height, 3mm)
    if kit.cover == none { centred(panel.width / 2, 19mm, flourish(44mm)) } else { centred(panel.width / 2, 26mm, cover(54mm)) }
    at(8mm, if kit.cover == none { 24mm } else { 46mm }, fit(kit.words.sealed, panel.width - 16mm, 11mm, 12pt, weight: "bold"))
  }),
  ..kit.endings.map(own => pad(x: panel.inset, ending(own, size))),
))

#if kit.board != none or kit.dice > 0 {
  page(margin: (x: 11mm, y: 12mm), {
    if kit.board != none {
      section(kit.words.pawns, kit.categories.at(0).cards.map(pawn))
      section(kit.words.tokens, kit.categories.at(1).cards.map(token))
    }
    if kit.dice > 0 { section(kit.words.dice, (die,) * kit.dice) }
  })
}
#context {
  let fits(size) = kit.endings.all(own => measure(ending(own, size), width: panel.width - 2 * panel.inset).height <= panel.height - 1.5 * panel.inset)
  let size = (12pt, 11pt, 10pt, 9pt, 8pt).find(fits)
  page(margin: (x: 11mm, y: 12mm), align(center, grid(
    columns: (99mm, ..if size != none { (panel.width,) }), column-gutter: 4mm, rows: (10mm, auto),
    caption(kit.words.envelope), ..if size != none { (caption(kit.words.ending),) },
    envelope, ..if size != none { (folded-scenes(size),) },
  )))
  if size == none {
    page(margin: 25mm, (caption(kit.words.long_ending), ..kit.endings.map(own => ending(own, 11pt))).join(v(8mm)))
  }
}
