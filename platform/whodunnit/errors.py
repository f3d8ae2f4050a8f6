"""Errors whose message is already translated, and meant for the user as it is."""


class UserError(Exception):
    """A bad file or action."""

    exit_code = 1


class UsageError(UserError):
    """A bad command line."""

    exit_code = 2


class NotSavedError(UserError):
    """A change that could not be stored, and so has not been made."""
