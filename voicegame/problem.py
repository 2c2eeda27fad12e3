"""The one error that users see."""


class Problem(Exception):
    """Something that a user can put right. The message is one line that says what to do."""

    exit_code = 1
