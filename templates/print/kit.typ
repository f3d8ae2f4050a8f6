#import "style.typ": *

#set document(title: kit.title, date: none)
#set page(width: paper.width, height: paper.height, margin: 0mm)
#set text(font: "Libertinus Serif", size: 10.5pt, fill: ink, lang: kit.language, hyphenate: false, ligatures: false)

#for part in kit.parts {
  include part + ".typ"
}
