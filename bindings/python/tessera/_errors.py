"""The package's exceptions."""

from __future__ import annotations


class InputError(ValueError):
    """Bad input, or input past a stated limit. `line` counts from 1, and is 0 if none applies."""

    def __init__(self, cause: str, line: int = 0, file: str = "") -> None:
        super().__init__(cause, line, file)
        self.cause = cause
        self.line = line
        self.file = file

    def __str__(self) -> str:
        if self.file:
            return f"{self.file}:{self.line or ''}".rstrip(":") + f": {self.cause}"
        return f"line {self.line}: {self.cause}" if self.line else self.cause


class CutShort(RuntimeError):
    """A search ran out of time or memory. It had found `lower_bound` solutions."""

    def __init__(self, lower_bound: int = 0) -> None:
        super().__init__(lower_bound)
        self.lower_bound = lower_bound

    def __str__(self) -> str:
        found = f", having found {self.lower_bound}" if self.lower_bound else ""
        return f"the search was cut short{found}"
