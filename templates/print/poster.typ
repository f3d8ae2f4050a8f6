// The board at full size, on a page that is as large as it.
#import "style.typ": *

#let (width, height) = kit.board.map(length => length * 1mm)
#page(width: width, height: height, at(0mm, 0mm, image("board.svg", width: width, height: height)))
