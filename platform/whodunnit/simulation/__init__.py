"""Many bot games, and what they say of balance."""
