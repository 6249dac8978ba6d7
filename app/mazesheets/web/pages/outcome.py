"""What stopped a page's work. The page shows it, and keeps all that was typed."""

from dataclasses import dataclass
from typing import Self

from mazesheets.export.pdf import PdfUnavailable
from mazesheets.web.workers.failure import JobFailed
from mazesheets.words import Refusal


@dataclass
class Outcome:
    """Catches the errors of its `with` block, and adds them to the form's own `faults`."""

    faults: list[Refusal]
    failure: JobFailed | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> bool:
        match error:
            case Refusal():
                self.faults = [*self.faults, *error.each]
            case JobFailed():
                self.failure = error
            case PdfUnavailable():
                self.failure = JobFailed(str(error), 501)
            case _:
                return False
        return True
