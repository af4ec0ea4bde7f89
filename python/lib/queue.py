"""`queue` for a program with one thread. To wait would be to hang, so an empty queue raises."""

from __future__ import annotations

from collections import deque
from heapq import heappop, heappush

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Empty(Exception):
    pass


class Full(Exception):
    pass


class Queue:
    queue: Any

    def __init__(self, maxsize: int = 0) -> None:
        self.queue = self._holder()
        self.maxsize = maxsize

    def __class_getitem__(cls, _: object) -> type:
        return cls

    def qsize(self) -> int:
        return len(self.queue)

    def empty(self) -> bool:
        return not self.queue

    def full(self) -> bool:
        return 0 < self.maxsize <= len(self.queue)

    def put(self, item: Any, block: bool = True, timeout: float | None = None) -> None:
        if self.full():
            raise Full
        self._put(item)

    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        if not self.queue:
            raise Empty("get from an empty queue")
        return self._get()

    def task_done(self) -> None:
        pass

    put_nowait, get_nowait = put, get
    _holder: type = deque

    def _put(self, item: Any) -> None:
        self.queue.append(item)

    def _get(self) -> Any:
        return self.queue.popleft()


class SimpleQueue(Queue):
    pass


class LifoQueue(Queue):
    _holder = list

    def _get(self) -> Any:
        return self.queue.pop()


class PriorityQueue(Queue):
    _holder = list

    def _put(self, item: Any) -> None:
        heappush(self.queue, item)

    def _get(self) -> Any:
        return heappop(self.queue)
