"""What follows from a seat's facts, how likely, and why. It knows cards and players, no board."""
