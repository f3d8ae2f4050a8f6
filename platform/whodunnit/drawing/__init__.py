"""The geometry of boards and cards, and the print kit as SVG and PDF."""
