"""Which of Discord's servers a process answers for."""

from dataclasses import dataclass

ID_TIME_UNIT = 1 << 22  # The bits above these are an id's time, and they choose its shard.


@dataclass(frozen=True)
class Shards:
    """By default, every server."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    @property
    def are_all(self) -> bool:
        return len(self.ids) == self.count

    @property
    def lead(self) -> bool:
        """What only one process should do, such as a backup, falls to the holder of shard 0."""
        return 0 in self.ids

    def serve(self, guild_id: int) -> bool:
        """Direct messages count as server 0, and Discord sends them to shard 0."""
        return guild_id // ID_TIME_UNIT % self.count in self.ids


EVERY_SERVER = Shards()
