"""How the `expert` reads the table: it imagines whole deals, and weighs each by the rivals' questions.

A set of cards is the bits of an integer, as in `deduction.facts`. An array's last axis runs over the deals.
"""
