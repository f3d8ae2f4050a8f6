"""A board as its author paints it: read from any pack, changed square by square, and written back."""
