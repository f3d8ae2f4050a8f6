"""The workshop's pages. Each section draws one part of an open pack, and takes the deeds that change it."""
