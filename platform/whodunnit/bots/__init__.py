"""A view in, an action out. These names are the project's public Python interface."""

from whodunnit.bots.interface import Bot
from whodunnit.engine.actions import Action
from whodunnit.engine.events import Accused, Passed, Showed, Suggested
from whodunnit.engine.view import View

__all__ = ["Accused", "Action", "Bot", "Passed", "Showed", "Suggested", "View"]
