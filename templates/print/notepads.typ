// As many to a sheet as stay easy to write on, and enough sheets for a full table or for `--players`.
#import "style.typ": *

#let margin = 8mm
#let lines = cards.len() + kit.categories.len() + 2
#let (least-line, head) = (4.1mm, 17mm)
#let room = (width: paper.width - 2 * margin, height: paper.height - 2 * margin)
#let across = calc.max(1, calc.floor(room.width / calc.max(90mm, 42mm + kit.seats * 5.4mm)))
#let down = calc.min(kit.paper.cards_across, calc.floor(room.height / (head + 4mm + lines * least-line)))

#let grid-of(width, line) = {
  let name = calc.min(if kit.seats < 5 { 46mm } else { 38mm }, width * if kit.seats < 7 { 0.5 } else { 0.42 })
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
  table(
    columns: (name, ..((width - name) / kit.seats,) * kit.seats),
    rows: (2 * line, line),
    inset: (x: 1mm, y: 0mm),
    align: horizon,
    stroke: 0.3pt + ink,
    table.header(table.cell(stroke: none, caption(kit.words.notepad)), ..([],) * kit.seats),
    ..kit.categories.map(category => (
      table.cell(colspan: kit.seats + 1, fill: filled(rgb("#e9dcb8")), stroke: (y: 0.8pt + ink), label(upper(category.name), width - 2mm, weight: "bold")),
      ..category.cards.map(card => (row-head(card), ..([],) * kit.seats)).join(),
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
