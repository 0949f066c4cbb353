"""The queue, and the four strategies that say how it is used."""

from collections import deque
from enum import Enum, StrEnum, auto

from mc.people import State


class Repeat(Enum):
    """Which states a search refuses to add."""

    IN_QUEUE_NOW = auto()
    EVER_ADDED = auto()
    NOTHING = auto()


class Strategy(StrEnum):
    """A strategy makes two choices: what counts as a repeat, and which end to remove from."""

    repeat: Repeat
    newest_first: bool

    # name, repeat, newest_first
    SIMPLIFIED = "simplified", Repeat.IN_QUEUE_NOW, False
    ENHANCED = "enhanced", Repeat.EVER_ADDED, False
    UNCHECKED = "unchecked", Repeat.NOTHING, False
    STACK = "stack", Repeat.EVER_ADDED, True

    def __new__(
        cls, name: str, repeat: Repeat = Repeat.NOTHING, newest_first: bool = False
    ) -> "Strategy":
        """Unpack a line above, so that `Strategy("stack")` finds a strategy by its name alone."""
        strategy = str.__new__(cls, name)
        strategy._value_ = name
        strategy.repeat = repeat
        strategy.newest_first = newest_first
        return strategy


class Frontier:
    """The states that are waiting their turn.

    Each gets a ticket, 0, 1, 2, …, as it joins. A state can join more than once,
    so the ticket, not the state, identifies a place in the queue.
    """

    def __init__(self, strategy: Strategy) -> None:
        self.waiting: deque[tuple[int, State]] = deque()
        self.repeats: set[State] = set()  # adding one of these would count as a repeat
        self.tickets = 0
        self.newest_first = strategy.newest_first
        self.remembers = strategy.repeat is not Repeat.NOTHING
        self.forgets = strategy.repeat is Repeat.IN_QUEUE_NOW

    def __len__(self) -> int:
        return len(self.waiting)

    def add(self, state: State) -> None:
        self.waiting.append((self.tickets, state))
        self.tickets += 1
        if self.remembers:
            self.repeats.add(state)

    def remove(self) -> tuple[int, State]:
        ticket, state = self.waiting.pop() if self.newest_first else self.waiting.popleft()
        if self.forgets:
            self.repeats.remove(state)
        return ticket, state
