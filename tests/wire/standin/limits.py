"""Rate limits. Discord publishes only the global one; the others are plausible guesses."""

from collections import deque

from tests.wire.standin import objects
from tests.wire.standin.calls import RateLimited

GLOBAL_PER_SECOND = 50


class Limits:
    def __init__(self, channel=(5, 5.0), webhook=(5, 2.0), threads=(50, 300), emojis=(100, 60)):
        """Each is so many calls in so many seconds, for one route of one channel or token."""
        self.channel, self.webhook, self.threads, self.emojis = channel, webhook, threads, emojis
        self.tokens_share = False  # one webhook limit for them all, which Discord does not deny
        self.global_refusals = 0
        self._last_second = deque()
        self._windows = {}  # (bucket, channel or token): (when it resets, calls used)

    @classmethod
    def for_fast_play(cls):
        """For people who move at once. Only the global and the long limits are left to bind."""
        return cls(channel=(100, 1.0), webhook=(100, 1.0), emojis=(500, 60))

    def admit(self, call):
        """The headers for the answer. Raises `RateLimited`."""
        if not call.by_token:
            self._admit_globally(call.at)
        if call.method == "POST" and call.route.endswith("/emojis"):
            return self._admit_to_bucket(call, None, *self.emojis)
        if call.route.endswith("/threads"):
            return self._admit_to_bucket(call, call.path["channel_id"], *self.threads)
        if "channel_id" in call.path:
            return self._admit_to_bucket(call, call.path["channel_id"], *self.channel)
        if "webhook_token" in call.path:
            token = None if self.tokens_share else call.path["webhook_token"]
            return self._admit_to_bucket(call, token, *self.webhook)
        return {}

    def _admit_globally(self, now):
        # A sliding second is the strictest reading of "50 requests per second".
        while self._last_second and self._last_second[0] <= now - 1:
            self._last_second.popleft()
        if len(self._last_second) >= GLOBAL_PER_SECOND:
            self.global_refusals += 1
            wait = self._last_second[0] + 1 - now
            raise RateLimited(wait, "global", {"X-RateLimit-Global": "true"})
        self._last_second.append(now)

    def _admit_to_bucket(self, call, resource, limit, seconds):
        bucket = f"{call.method}{call.route}"
        resets, used = self._windows.get((bucket, resource), (0, 0))
        if resets <= call.at:
            resets, used = call.at + seconds, 0
        self._windows[bucket, resource] = resets, used + 1
        wait = resets - call.at
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(limit - used - 1, 0)),
            "X-RateLimit-Reset": f"{objects.now() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if used >= limit:
            raise RateLimited(wait, "user", headers)
        return headers
