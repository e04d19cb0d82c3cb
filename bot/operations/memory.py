"""How the running bot's memory is handed out and taken back."""

import ctypes
import gc
import platform

# From glibc's malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_LARGE = 512 * 1024  # Above asyncio's buffer for each read of a socket, and below a picture.


def share_heap() -> None:
    """glibc would give each thread a heap of its own, and keep there the most that it ever held."""
    if platform.libc_ver()[0] == "glibc":
        set_option = ctypes.CDLL(None).mallopt
        set_option(_ARENA_MAX, 1)
        set_option(_MMAP_THRESHOLD, _LARGE)
        set_option(_TRIM_THRESHOLD, _LARGE)


def calm_collector() -> None:
    """Python's own settings spend a tenth of a move searching for garbage."""
    gc.unfreeze()  # An earlier client is garbage by now.
    gc.collect()
    gc.freeze()  # What is loaded by now lasts for good.
    gc.collect()  # Python spaces out full searches by the size of the last one.
    # Seldom, so that most interactions have ended by then; but deep, since each ends as a cycle.
    gc.set_threshold(8000, 0, 0)
