"""The user's folders, atomic writes, and reading text however it was saved."""
