"""Events, boards and notepads as sentences, Rich, SVG and PDF."""
