"""Rate limits, with the headers that a client steers by."""

import time
from math import ceil
from typing import NamedTuple

from tests.standin.world import Refusal


class Rate(NamedTuple):
    calls: int
    seconds: float


GLOBAL_RATE, CHANNEL_RATE = Rate(50, 1), Rate(5, 5)
# For emoji uploads and command syncs: plenty of quota, in a long window.
SLOW_RATE = Rate(2000, 3600)
# Headers go out even so: without them discord.py sends a channel one request at a time.
UNLIMITED = Rate(1_000_000, 1)


class Limiter:
    """Fixed windows, each opened by its first call."""

    def __init__(self, rate, *, is_global=False, bucket="channel-messages"):
        self.rate, self.is_global, self.bucket = rate, is_global, bucket
        self._windows = {}

    def spend(self, key=None):
        """Count a call and return its headers, or refuse it."""
        now = time.time()
        ends, used = self._windows.get(key, (0, 0))
        if now >= ends:
            ends, used = now + self.rate.seconds, 0
        self._windows[key] = ends, used + 1
        wait = ceil((ends - now) * 1000) / 1000
        headers = (
            {"X-RateLimit-Global": "true"}
            if self.is_global
            else {
                "X-RateLimit-Bucket": self.bucket,
                "X-RateLimit-Limit": str(self.rate.calls),
                "X-RateLimit-Remaining": str(max(0, self.rate.calls - used - 1)),
                "X-RateLimit-Reset": f"{ends:.3f}",
                "X-RateLimit-Reset-After": str(wait),
            }
        )
        if used < self.rate.calls:
            return headers
        headers |= {
            # discord.py takes a 429 without Via for a Cloudflare ban.
            "Via": "1.1 google",
            "Retry-After": str(ceil(wait)),
            "X-RateLimit-Scope": "global" if self.is_global else "user",
        }
        details = {"retry_after": wait, "global": self.is_global}
        raise Refusal(429, 0, "You are being rate limited.", headers, **details)
