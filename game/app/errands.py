"""Writing that no frame should wait for. It is done in order, on one other thread."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait

from game.app.saves import SaveError


class Errands:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "errands")
        self._pending: deque[Future[str | None]] = deque()

    def run(self, errand: Callable[[], str | None]) -> None:
        self._pending.append(self._worker.submit(errand))

    def finish(self) -> None:
        wait(self._pending)

    def news(self) -> Iterator[str]:
        """What those that have ended have to say, or why they failed."""
        while self._pending and self._pending[0].done():
            try:
                yield from filter(None, [self._pending.popleft().result()])
            except SaveError as error:
                yield str(error)
            except OSError as error:
                yield f"Not saved: {error.filename}: {error.strerror}."
