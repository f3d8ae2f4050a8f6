// One page with the whole board, and then the board at full size on tiles that overlap.
#import "style.typ": *

#let (width, height) = kit.board.map(length => length * 1mm)
// This margin lets a generated house, with its key, fit the height of A4.
#let (margin, overlap) = (11mm, 10mm)
#let window = (width: paper.width - 2 * margin, height: paper.height - 2 * margin)
#let needed(length, room) = calc.max(1, calc.ceil((length - overlap) / (room - overlap) - 1e-6))
#let upright = (needed(width, window.width), needed(height, window.height))
#let sideways = (needed(width, window.height), needed(height, window.width))
#let is-turned = sideways.product() < upright.product()
#let (columns, rows) = if is-turned { sideways } else { upright }
// The page itself stays upright, so that no printer turns or shrinks it.
#let sheet(body) = page(if is-turned {
  at(0mm, 0mm, rotate(-90deg, reflow: true, box(width: paper.height, height: paper.width, body)))
} else { body })
// The tiles are of one size, so that none is a sliver.
#let step = (x: (width - overlap) / columns, y: (height - overlap) / rows)
#let tiles = range(rows).map(row => range(columns).map(column => (column, row))).join()

#page({
  at(margin, 14mm, fit(kit.title, window.width, 16mm, 30pt, weight: "bold"))
  centred(paper.width / 2, 34mm, flourish(90mm))
  let scale = calc.min(window.width / width, (paper.height - 96mm) / height)
  at((paper.width - width * scale) / 2, 42mm, image("board.svg", width: width * scale))

  let small = calc.min(80mm / width, 28mm / height)
  let (left, top) = ((paper.width - width * small) / 2, paper.height - 42mm)
  centred(paper.width / 2, top - 5mm, caption(kit.words.overview))
  for (number, (column, row)) in tiles.enumerate(start: 1) {
    let w = small * if column + 1 < columns { step.x } else { width - column * step.x }
    let h = small * if row + 1 < rows { step.y } else { height - row * step.y }
    let label = text(calc.min(9pt, step.x * small / 2), str(number))
    at(left + column * step.x * small, top + row * step.y * small, box(width: w, height: h, stroke: cut, align(center + horizon, label)))
  }
})

#for (number, (column, row)) in tiles.enumerate(start: 1) {
  let (w, h) = (step.x + overlap, step.y + overlap)
  sheet({
    let drawing = image("board.svg", width: width, height: height)
    at(margin, margin, box(width: w, height: h, clip: true, at(-column * step.x, -row * step.y, box(width: width, height: height, drawing))))
    crop-marks(margin, margin, (0mm, w), (0mm, h))
    // The dashes lie just inside the overlap, so that the next tile hides them.
    let dashes = (thickness: 0.6pt, paint: luma(120), dash: "dashed")
    if column + 1 < columns { at(margin + step.x + 0.2mm, margin - 4mm, line(angle: 90deg, length: h + 8mm, stroke: dashes)) }
    if row + 1 < rows { at(margin - 4mm, margin + step.y + 0.2mm, line(length: w + 8mm, stroke: dashes)) }
    at(margin + 3mm, margin - 5mm, text(8pt, weight: "bold")[#number/#tiles.len() ] + caption(kit.words.tile))
  })
}
