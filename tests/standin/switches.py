"""How the stand-in behaves. A test may set any of these at any moment, on `discord.switches`."""

from dataclasses import dataclass

OPENING_DMS_TOO_FAST, FLAGGED_AS_SPAM = 40003, 20026


@dataclass(slots=True)
class Switches:
    # 40333 for a request without Discord's User-Agent. discord.py sends none by token.
    requires_user_agent: bool = True
    # 400 for a V2 follow-up that fills a deferral, and a gallery upload that edits or fills.
    refuses_late_content: bool = True
    # Emoji uploads and command syncs are told of a bucket that resets in an hour, with quota left.
    has_slow_buckets: bool = True

    # 50005 for a channel-route edit of a message that was posted by token.
    refuses_channel_edits_of_token_messages: bool = False
    # Interactions come with `channel_id` alone.
    omits_channel: bool = False
    # The error code for opening a DM channel: one of the two above.
    dm_opening_error: int | None = None
    # Every request gets a 503, while the gateway stays up.
    is_api_down: bool = False
    # Every request gets Cloudflare's HTML 429, with this Retry-After.
    blocked_seconds: int | None = None
