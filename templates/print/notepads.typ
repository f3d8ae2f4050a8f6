// As many to a sheet as stay easy to write on, and enough sheets for a full table or for `--players`.
#import "style.typ": *

#let margin = 8mm
// Each hiding place has a column after the players', with its name running up a taller head.
#let (holders, head-lines) = (kit.seats + kit.hidden.len(), if kit.hidden == () { 2 } else { 5 })
#let lines = cards.len() + kit.categories.len() + head-lines
#let (least-line, head) = (4.1mm, 17mm)
#let room = (width: paper.width - 2 * margin, height: paper.height - 2 * margin)
#let across = calc.max(1, calc.floor(room.width / calc.max(90mm, 42mm + holders * 5.4mm)))
#let down = calc.min(kit.paper.cards_across, calc.floor(room.height / (head + 4mm + lines * least-line)))

#let grid-of(width, line) = {
  let name = calc.min(if holders < 5 { 46mm } else { 38mm }, width * if holders < 7 { 0.5 } else { 0.42 })
  let label(words, width, ..style) = context {
    let (size, shown) = (calc.min(9pt, line * 0.72), words)
    if measure(text(size, ..style, words)).width <= width { text(size, ..style, words) } else { fit(words, width, line, size, side: left, ..style) }
  }
  let has-pictures = cards.any(card => card.picture != none)
  let row-head(card) = if not has-pictures { label(card.name, name - 2mm) } else {
    let side = line - 0.5mm
    let picture = if card.picture != none { pictured(card, side, rays: false) }
    grid(columns: (side, auto), gutter: 1mm, picture, label(card.name, name - 3mm - side))
  }
  let column = (width - name) / holders
  let shaded = table.cell.with(fill: filled(rgb("#f6efda")))
  let hiding-place(place) = shaded(inset: 0mm, align: center + bottom, stack(
    rotate(-90deg, reflow: true, fit(place.name, (head-lines - 1) * line - 1mm, calc.min(column, 9mm), 8pt, side: left)),
    box(height: line, align(horizon, stack(dir: ltr, image("icon-hidden.svg", width: calc.min(line * 0.8, column / 2)), text(7pt, weight: "bold", str(place.count))))),
  ))
  let boxes = ([],) * kit.seats + (shaded[],) * kit.hidden.len()
  table(
    columns: (name, ..(column,) * holders),
    rows: (head-lines * line, line),
    inset: (x: 1mm, y: 0mm),
    align: horizon,
    stroke: 0.3pt + ink,
    table.header(table.cell(stroke: none, caption(kit.words.notepad)), ..([],) * kit.seats, ..kit.hidden.map(hiding-place)),
    ..kit.categories.map(category => (
      table.cell(colspan: holders + 1, fill: filled(rgb("#e9dcb8")), stroke: (y: 0.8pt + ink), label(upper(category.name), width - 2mm, weight: "bold")),
      ..category.cards.map(card => (row-head(card), ..boxes)).join(),
    )).join(),
  )
}

#let heading-of(width) = {
  at(0mm, 0mm, fit(kit.title, width, 8mm, 14pt, weight: "bold"))
  centred(width / 2, 10mm, flourish(50mm))
}

#if down == 0 {
  for _ in range(if kit.fills_sheets { 1 } else { kit.seats }) {
    page(margin: 12mm, {
      block(height: head, heading-of(paper.width - 24mm))
      grid-of(paper.width - 24mm, 5mm)
    })
  }
} else {
  let (width, height) = (room.width / across, room.height / down)
  let pad = box(width: width, height: height, {
    at(4mm, 3mm, box(width: width - 8mm, height: head, heading-of(width - 8mm)))
    at(4mm, head, grid-of(width - 8mm, calc.min(7mm, (height - head - 4mm) / lines)))
  })
  for first in range(0, kit.seats, step: across * down) {
    page({
      crop-marks(margin, margin, range(across + 1).map(n => n * width), range(down + 1).map(n => n * height))
      for index in range(calc.min(across * down, if kit.fills_sheets { across * down } else { kit.seats - first })) {
        at(margin + calc.rem(index, across) * width, margin + calc.quo(index, across) * height, pad)
      }
    })
  }
}
