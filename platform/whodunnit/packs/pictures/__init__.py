"""The one way from an author's picture to a page, a print or a zip. `rendering` is the way in."""
