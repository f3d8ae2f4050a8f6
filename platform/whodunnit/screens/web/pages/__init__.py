"""The pages. Their routes are private, and their markup is in templates/web."""
