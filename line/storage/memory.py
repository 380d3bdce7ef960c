"""Storage that lasts only as long as the page."""

from __future__ import annotations


class MemoryStorage:
    def __init__(self) -> None:
        self.items: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def has(self, key: str, text: str) -> bool:
        return self.get(key) == text

    def put(self, key: str, text: str) -> bool:
        self.items[key] = text
        return True

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def has_room(self, characters: int) -> bool:
        return True

    def keys(self, prefix: str) -> list[str]:
        return sorted([key for key in self.items if key.startswith(prefix)])

    def stamps(self, prefix: str) -> str:
        return "\n".join([f"{key} {self.items[key][-8:]}" for key in self.keys(prefix)])
