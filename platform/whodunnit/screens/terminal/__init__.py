"""What the two terminal screens share: boards, notepads and running text in cells."""
