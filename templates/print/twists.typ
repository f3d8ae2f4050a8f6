// The two sides of a twist. They are red where a clue card is green, and have a disc where it has a diamond.
#import "style.typ": *

#let wine = rgb("#6e2a22")

#let twist-front(twist, width, height) = box(width: width, height: height, fill: cream, {
  // The picture gives way to a long description.
  let letters = twist.description.clusters().len()
  let side = if letters == 0 { 47mm } else if letters <= 130 { 35mm } else if letters <= 280 { 26mm } else { 15mm }
  let (inner, top, foot) = (width - 14mm, 18.5mm, 68mm)
  framed(width, height, 3.5mm, color: if kit.fills { wine } else { ink })
  at(8mm, 6mm, fit(twist.name, width - 16mm, 11.5mm, 16pt, weight: "bold"))
  if kit.fills or twist.picture == none { at(7mm, top, sunburst(inner, side, inner / 2, side / 2, rgb("#ecd9a4"))) }
  let drawn = if twist.picture == none { side * 0.9 } else { side }
  centred(width / 2, top + side / 2, image(if twist.picture == none { twist.icon } else { twist.picture }, width: drawn, height: drawn, fit: "contain"))
  at(7mm, top, rect(width: inner, height: side, stroke: 0.6pt + ink))
  if letters > 0 { at(7mm, top + side + 1mm, fit(twist.description, inner, foot - top - side - 2mm, 9.5pt, style: "italic")) }
  at(7mm, foot, rect(width: inner, height: 13.6mm, fill: filled(rgb("#efe3c2")), stroke: (y: 0.5pt + gold)))
  at(7.4mm, foot + 1.8mm, image(twist.icon, width: 10mm))
  at(18mm, foot + 0.5mm, fit(twist.effect, inner - 11.8mm, 12.6mm, 8.5pt, side: left, weight: "bold"))
})

#let twist-back(width, height) = box(width: width, height: height, {
  stepped(width, height, 4mm, fill: filled(wine), stroke: 1pt + ink)
  at(7.5mm, 7.5mm, block(width: width - 15mm, height: height - 15mm, clip: true, for ring in range(6) {
    let stroke = if kit.fills { 2.2mm + rgb("#853a2f") } else { 0.2pt + luma(130) }
    centred(width / 2 - 7.5mm, height / 2 - 7.5mm, circle(radius: 22mm + ring * 4.4mm, stroke: stroke))
  }))
  stepped(width, height, 5.5mm, stroke: 0.7pt + gold)
  centred(width / 2, height / 2, circle(radius: 17.6mm, stroke: 1.2pt + gold))
  centred(width / 2, height / 2, image("icon-draw.svg", width: 40mm))
  at(10mm, 11mm, fit(upper(kit.words.twist), width - 20mm, 8mm, 13pt, weight: "bold", fill: on-night, tracking: 0.8pt))
  centred(width / 2, height - 15mm, flourish(36mm))
})
