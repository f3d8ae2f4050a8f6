// The data, the colours and the ornament that all parts share.
#let kit = json("kit.json")
#let paper = (width: kit.paper.width * 1mm, height: kit.paper.height * 1mm)
#let cards = kit.categories.map(category => category.cards.map(card => (..card, category: category.name))).join()

#let ink = rgb("#211d17")
#let filled(color) = if kit.fills { color }
#let gold = if kit.fills { rgb("#b08d3c") } else { ink }
#let night = filled(rgb("#17302b"))
#let cream = filled(rgb("#fbf5e4"))
#let on-night = if kit.fills { rgb("#e9cf8b") } else { ink }
#let hues = (none, rgb("#8a3b2f"), rgb("#2f6562"), rgb("#5d4270"))
#let cut = 0.25pt + ink
#let fold = (thickness: 0.4pt, paint: ink, dash: "dashed")

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let centred(x, y, body) = at(x - 100mm, y - 100mm, box(width: 200mm, height: 200mm, align(center + horizon, body)))
#let caption(words) = text(8pt, style: "italic", words)

// A word that may break anywhere.
#let breakable(word) = word.clusters().map(box).join()

// The words as large as fits, up to the size. They wrap, then shrink, and are never cut.
#let fit(words, width, height, size, side: center, ..style) = box(width: width, height: height, context {
  set par(leading: 0.35em, justify: false)
  let (now, pieces) = (size, words.split(" "))
  let set-in(size, body) = text(size, ..style, body)
  let widest = calc.max(..pieces.map(word => measure(set-in(size, word)).width))
  let body = words
  if widest * 0.5 > width {
    body = pieces.map(word => if word == "" { none } else { breakable(word) }).join(" ")
  } else if measure(set-in(size, words)).width <= width * 1.2 {
    // Rather a little smaller than with a word alone on a second line.
    now = calc.min(size, size * (width / calc.max(1pt, measure(set-in(size, words)).width)) * 0.98)
  } else if widest > width {
    now = size * (width / widest) * 0.98
  }
  while now > 1pt and measure(set-in(now, body), width: width).height + now * 0.3 > height { now *= 0.93 }
  align(side + horizon, set-in(now, body))
})

// A frame with stepped corners.
#let stepped(width, height, inset, step: 2mm, ..paint) = {
  let (l, t, r, b, s) = (inset, inset, width - inset, height - inset, step)
  at(0mm, 0mm, polygon(
    ..paint,
    (l + s, t), (r - s, t), (r - s, t + s), (r, t + s), (r, b - s), (r - s, b - s),
    (r - s, b), (l + s, b), (l + s, b - s), (l, b - s), (l, t + s), (l + s, t + s),
  ))
}

#let framed(width, height, inset, color: ink, fill: none) = {
  stepped(width, height, inset, stroke: 1pt + color, fill: fill)
  stepped(width, height, inset + 1.1mm, stroke: 0.4pt + gold)
}

// Rays from a point, as wedges or, to save ink, as lines.
#let sunburst(width, height, x, y, color, rays: 28) = block(width: width, height: height, clip: true, {
  let far(turn) = (x + (width + height) * calc.cos(turn), y + (width + height) * calc.sin(turn))
  for ray in range(rays) {
    let (turn, half) = (360deg * ray / rays, 90deg / rays)
    at(0mm, 0mm, if kit.fills {
      curve(fill: color, curve.move((x, y)), curve.line(far(turn - half)), curve.line(far(turn + half)), curve.close())
    } else {
      line(start: (x, y), end: far(turn), stroke: 0.2pt + luma(130))
    })
  }
})

#let diamond(size, ..paint) = polygon(..paint, (size / 2, 0mm), (size, size / 2), (size / 2, size), (0mm, size / 2))

#let flourish(width, color: gold) = box(width: width, height: 3mm, {
  for x in (0mm, width / 2 + 6mm) { at(x, 1.5mm, line(length: width / 2 - 6mm, stroke: 0.5pt + color)) }
  for (x, size) in ((-3.4mm, 1.6mm), (0mm, 3mm), (3.4mm, 1.6mm)) {
    at(width / 2 + x - size / 2, 1.5mm - size / 2, diamond(size, fill: color))
  }
})

// A suspect's figure, with the two letters that tell it apart without colour.
#let figure-of(card, height) = {
  let u = height / 20
  let paint = (fill: if kit.fills { rgb(card.color) } else { white }, stroke: calc.min(0.9pt, u / 3) + ink)
  box(width: 14 * u, height: height, {
    at(0mm, 0mm, curve(
      ..paint,
      curve.move((0 * u, 20 * u)), curve.line((0 * u, 18.3 * u)), curve.line((1.3 * u, 18.3 * u)),
      curve.cubic((2 * u, 14 * u), (5 * u, 12 * u), (5.2 * u, 7.5 * u)), curve.line((8.8 * u, 7.5 * u)),
      curve.cubic((9 * u, 12 * u), (12 * u, 14 * u), (12.7 * u, 18.3 * u)),
      curve.line((14 * u, 18.3 * u)), curve.line((14 * u, 20 * u)), curve.close(),
    ))
    at(3.6 * u, 0mm, circle(radius: 3.4 * u, ..paint))
    at(3.4 * u, 6.4 * u, rect(width: 7.2 * u, height: 1.4 * u, radius: 0.7 * u, ..paint))
    centred(7 * u, 15.6 * u, text(4.4 * u, weight: "bold", fill: if kit.fills { rgb(card.ink) } else { ink }, card.initial))
  })
}

#let hue-of(card) = if card.kind == 0 { rgb(card.color) } else { hues.at(card.kind) }

// Pale rays in the card's colour. White ones on cream would be none.
#let rays-of(card, side) = {
  let hue = if oklab(hue-of(card)).components().at(0) > 90% { gold } else { hue-of(card) }
  sunburst(side, side, side / 2, side / 2, hue.lighten(68%))
}

// A card's picture in a square. With `rays`, those show through a drawing.
#let pictured(card, side, rays: true, radius: 0mm, stroke: none) = box(width: side, height: side, {
  at(0mm, 0mm, box(width: side, height: side, clip: true, radius: radius, fill: cream, {
    if rays and kit.fills { at(0mm, 0mm, rays-of(card, side)) }
    at(0mm, 0mm, box(width: side, height: side, align(center + horizon, image(card.picture, width: side, height: side, fit: "contain"))))
  }))
  if stroke != none { at(0mm, 0mm, rect(width: side, height: side, stroke: stroke)) }
})

// A suspect's letters on its colour, to go with a picture.
#let badge(card, size) = box(
  width: size, height: size, radius: size, stroke: 0.6pt + ink, fill: if kit.fills { rgb(card.color) } else { white },
  align(center + horizon, text(size * 0.5, weight: "bold", fill: if kit.fills { rgb(card.ink) } else { ink }, card.initial)),
)

#let cover(width) = box(width: width, height: width / 1.5, {
  at(0mm, 0mm, image(kit.cover, width: width, height: width / 1.5, fit: "cover"))
  at(0mm, 0mm, rect(width: width, height: width / 1.5, stroke: 0.7pt + ink))
})

// Short lines outside a block, in line with each of its cuts.
#let crop-marks(left, top, xs, ys) = {
  for x in xs { for y in (top - 4.5mm, top + ys.last() + 1mm) { at(left + x, y, line(angle: 90deg, length: 3.5mm, stroke: cut)) } }
  for y in ys { for x in (left - 4.5mm, left + xs.last() + 1mm) { at(x, top + y, line(length: 3.5mm, stroke: cut)) } }
}
