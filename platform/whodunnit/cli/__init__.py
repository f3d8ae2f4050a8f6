"""The Typer commands: each reads its flags, and hands the work on."""
