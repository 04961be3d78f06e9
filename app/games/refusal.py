"""The ways a request is turned down. A refusal never changes anything."""


class Refused(Exception):
    """The game says no. `detail` tells a person what to do about it."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail


class Malformed(Refused):
    def __init__(self, detail: str) -> None:
        super().__init__("malformed", detail)


class Forbidden(Refused):
    def __init__(self, detail: str) -> None:
        super().__init__("forbidden", detail)


class NotFound(Refused):
    def __init__(self, detail: str) -> None:
        super().__init__("not_found", detail)


class Stale(Refused):
    def __init__(self, detail: str = "Play has moved on since that screen was drawn. Nothing was done.") -> None:
        super().__init__("stale", detail)
