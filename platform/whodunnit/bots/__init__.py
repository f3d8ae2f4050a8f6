"""A view in, an action out. These names are the project's public Python interface."""

from whodunnit.bots.interface import Bot
from whodunnit.engine.actions import Action
from whodunnit.engine.events import Accused, Asked, Found, Passed, Peeked, Showed, Suggested
from whodunnit.engine.view import View

__all__ = ["Accused", "Action", "Asked", "Bot", "Found", "Passed", "Peeked", "Showed", "Suggested", "View"]
