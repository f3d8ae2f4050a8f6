// The booklet: the story, the suspects and the rules.
#import "style.typ": *

#let margin = 21mm
#let width = paper.width - 2 * margin
#set page(margin: (x: margin, y: 22mm), background: box(width: 100%, height: 100%, framed(paper.width, paper.height, 10mm)))
#set par(justify: true, leading: 0.6em, spacing: 0.9em)
#set text(hyphenate: auto)
#show regex("\S{36,}"): word => breakable(word.text)

#let banner(words) = block(sticky: true, width: 100%, above: 8mm, below: 5mm, align(center, {
  set par(justify: false)
  text(21pt, weight: "bold", hyphenate: false, words)
  block(above: 3.5mm, flourish(70mm))
}))

// The kinds are those of the story's and the rulebook's templates.
#let set-blocks(blocks) = for (kind, words) in blocks {
  if kind == "#" {
    block(sticky: true, above: 1.3em, below: 0.7em, text(12.5pt, weight: "bold", words))
  } else if kind == "~" {
    block(sticky: true, text(style: "italic", words))
  } else if kind == "-" {
    block(spacing: 0.7em, grid(columns: (4mm, 1fr), pad(top: 0.5mm, diamond(1.6mm, fill: gold)), words))
  } else if kind == ">" {
    par(words)
  }
}

#block(width: width, height: 62mm, fill: night, {
  at(0mm, 0mm, sunburst(width, 62mm, width / 2, 62mm, rgb("#2b4d45"), rays: 48))
  framed(width, 62mm, 2.5mm, color: gold)
  at(24mm, 14mm, box(width: width - 48mm, height: 34mm, {
    stepped(width - 48mm, 34mm, 0mm, fill: if kit.fills { night } else { white }, stroke: 0.8pt + gold)
    let top = if kit.asks { 3mm } else { 7.5mm }
    at(5mm, top, fit(kit.title, width - 58mm, 19mm, 34pt, weight: "bold", fill: on-night, hyphenate: false))
    if kit.asks { at(5mm, 22mm, fit(kit.question, width - 58mm, 9mm, 13pt, style: "italic", fill: on-night)) }
  }))
})
#v(3mm)

#let (introduction, ..documents) = kit.story.map(blocks => blocks.filter(((_, words)) => words != kit.question))
#text(11.5pt, set-blocks(introduction))
#for blocks in documents {
  block(width: 100%, above: 6mm, inset: 5mm, fill: cream, stroke: 0.5pt + ink, set-blocks(blocks))
}

#let known = kit.categories.at(0).cards.filter(card => card.description != "")
#if known != () {
  if documents != () { pagebreak() }
  banner(kit.words.suspects)
  for pair in known.chunks(2) {
    let long = pair.any(card => card.description.len() > 1200)
    block(breakable: long, below: 5mm, grid(columns: (11mm, 1fr) * 2, column-gutter: (1mm, 7mm, 1mm), ..pair.map(card => (
      figure-of(card, 13mm),
      { set par(justify: false); text(12pt, weight: "bold", card.name); parbreak(); card.description },
    )).join()))
  }
}

#if known != () or documents != () { pagebreak() }
#banner(kit.rules.at(0).at(1))
// With a board the rules need two pages, and may as well be easy to read.
#if kit.board == none { columns(2, gutter: 8mm, text(10.5pt, set-blocks(kit.rules))) } else { text(12pt, set-blocks(kit.rules)) }
