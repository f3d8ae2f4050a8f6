"""The rules: state + action -> state + events, and a seat's view. No text, files or chance."""
