"""Whodunnit. The only public Python names are those that `whodunnit.bots` exports."""

__version__ = "1.0.0"
