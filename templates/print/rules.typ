// The booklet: the story, the suspects and the rules.
#import "style.typ": *

// On A3, all is larger alike, so that no line gets too long to read.
#let zoom = calc.max(1, paper.width / 216mm)
#let u = zoom * 1mm
#let margin = 21 * u
#let width = paper.width - 2 * margin
#set page(margin: (x: margin, y: 22 * u), background: box(width: 100%, height: 100%, framed(paper.width, paper.height, 10mm)))
#set par(justify: true, leading: 0.6em, spacing: 0.9em)
#set text(10.5pt * zoom, hyphenate: auto)
#show regex("\S{36,}"): word => breakable(word.text)

#let banner(words) = block(sticky: true, width: 100%, above: 8mm, below: 5mm, align(center, {
  set par(justify: false)
  text(21pt * zoom, weight: "bold", hyphenate: false, words)
  block(above: 3.5mm, flourish(70mm))
}))

// The kinds are those of the story's and the rulebook's templates.
#let set-blocks(blocks) = for (kind, words) in blocks {
  if kind == "#" {
    block(sticky: true, above: 1.3em, below: 0.7em, text(13pt * zoom, weight: "bold", words))
  } else if kind == "~" {
    block(sticky: true, text(style: "italic", words))
  } else if kind == "-" {
    block(spacing: 0.7em, grid(columns: (4mm, 1fr), pad(top: 0.5mm, diamond(1.6mm, fill: gold)), words))
  } else if kind == ">" {
    par(words)
  }
}

#let masthead = block(width: width, height: 62 * u, fill: night, {
  at(0mm, 0mm, sunburst(width, 62 * u, width / 2, 62 * u, rgb("#2b4d45"), rays: 48))
  framed(width, 62 * u, 2.5mm, color: gold)
  at(24 * u, 14 * u, box(width: width - 48 * u, height: 34 * u, {
    stepped(width - 48 * u, 34 * u, 0mm, fill: if kit.fills { night } else { white }, stroke: 0.8pt + gold)
    let top = if kit.asks { 3 * u } else { 7.5 * u }
    at(5 * u, top, fit(kit.title, width - 58 * u, 19 * u, 34pt * zoom, weight: "bold", fill: on-night, hyphenate: false))
    if kit.asks { at(5 * u, 22 * u, fit(kit.question, width - 58 * u, 9 * u, 13pt * zoom, style: "italic", fill: on-night)) }
  }))
})

#let portrait(card, side) = if card.picture == none {
  box(width: side, height: side, { at(0mm, 0mm, rays-of(card, side)); at(0mm, 0mm, rect(width: side, height: side, stroke: 0.5pt + ink)); centred(side / 2, side / 2, figure-of(card, side * 0.78)) })
} else {
  box({ pictured(card, side, stroke: 0.5pt + ink); at(-side * 0.06, side * 0.8, badge(card, side * 0.26)) })
}

#let suspects = kit.categories.at(0).cards
#let line-up = {
  let across = if suspects.len() <= 8 { suspects.len() } else { calc.ceil(suspects.len() / calc.ceil(suspects.len() / 10)) }
  let side = calc.min(30 * u, (width - (across - 1) * 3 * u) / across)
  grid(columns: across, gutter: 3 * u, ..suspects.map(card => portrait(card, side)))
}

#let greeting(size) = pad(x: 10 * u, {
  set par(justify: false, spacing: 1.3em)
  set text(size * zoom, style: "italic", hyphenate: false)
  for words in kit.dedication { par(words) }
})

// With a cover or a greeting, the booklet has a title page. A greeting that is too long for it gets the next.
#masthead
#let has-title-page = kit.cover != none or kit.dedication != ()
#if has-title-page {
  set align(center)
  if kit.cover != none { block(above: 4 * u, cover(width)) }
  context {
    let room = paper.height - 122 * u - if kit.cover != none { width / 1.5 } else { 0mm }
    let height-of(body) = measure(body, width: width).height
    let size = (18pt, 16pt, 14pt, 12pt).find(size => height-of(greeting(size)) <= room)
    let spare = room - if size != none { height-of(greeting(size)) } else { 0mm }
    v(1fr)
    if size != none and kit.dedication != () { greeting(size); v(1fr) }
    if suspects.any(card => card.picture != none) and height-of(line-up) + 3 * u < spare { line-up; v(0.6fr) }
    if size == none { pagebreak(); v(1fr); greeting(14pt); v(1fr) }
  }
  pagebreak(weak: true)
} else {
  v(3mm)
}

#let (introduction, ..documents) = kit.story.map(blocks => blocks.filter(((_, words)) => words != kit.question))
#if has-title-page and (documents != () or introduction.any(((kind, _)) => kind == ">")) { banner(kit.words.story) }
#let story-size = zoom * if has-title-page { 13pt } else { 11.5pt }
#text(story-size, set-blocks(introduction))
#for blocks in documents {
  block(width: 100%, above: 6mm, inset: 5mm, fill: cream, stroke: 0.5pt + ink, text(story-size * 0.92, set-blocks(blocks)))
}

#let known = suspects.filter(card => card.description != "")
#let biographies = if known != () {
  banner(kit.words.suspects)
  // Beside long texts there is room for one portrait to a row.
  let across = if known.any(card => card.description.len() > 200) { 1 } else { 2 }
  let side = if across == 1 { 31 * u } else { 27 * u }
  for row in known.chunks(across) {
    let long = row.any(card => card.description.len() > 1200)
    block(breakable: long, below: 5 * u, grid(columns: (side, 1fr) * across, column-gutter: 4 * u, ..row.map(card => (
      portrait(card, side),
      { set par(justify: false); text(13pt * zoom, weight: "bold", card.name); parbreak(); text(if across == 1 { 1.1em } else { 1em }, card.description) },
    )).join()))
  }
  let others = suspects.filter(card => card.description == "" and card.picture != none)
  grid(columns: (1fr,) * 5, row-gutter: 4 * u, align: center, ..others.map(card => block(breakable: false, stack(
    spacing: 2 * u, portrait(card, 27 * u), fit(card.name, 30 * u, 9 * u, 11pt * zoom, weight: "bold"),
  ))))
}

// They stay together, if one page can hold them.
#context block(breakable: measure(biographies, width: width).height > paper.height - 44 * u, above: 8mm, width: 100%, biographies)

#if known != () or documents != () { pagebreak(weak: true) }
#banner(kit.rules.at(0).at(1))
// With a board the rules need two pages, and may as well be easy to read.
#if kit.board == none { columns(2, gutter: 8 * u, set-blocks(kit.rules)) } else { text(12pt * zoom, set-blocks(kit.rules)) }

#if kit.key != () {
  text(12pt * zoom, set-blocks((("#", kit.words.key),)))
  set par(justify: false)
  block(breakable: kit.key.len() > 12, grid(
    columns: (12 * u, 1fr) * 2, column-gutter: 2.5 * u, row-gutter: 2.5 * u, align: horizon,
    ..kit.key.map(entry => (image(entry.icon, width: 12 * u), text(11pt * zoom, strong(entry.name) + linebreak() + emph(entry.label)))).join(),
  ))
}
