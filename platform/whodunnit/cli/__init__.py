"""The Typer commands, with line-by-line play. Each command imports its work late, to start quickly."""
