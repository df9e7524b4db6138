"""The routes under /channels, which need the bot's own token and its permissions."""

from cachetools import TTLCache
from discord import Permissions

from tests.standin import payloads
from tests.standin.switches import FLAGGED_AS_SPAM, OPENING_DMS_TOO_FAST
from tests.standin.world import PRIVATE_THREAD, PUBLIC_THREAD, Channel, Refusal, find_message

NONCE_SECONDS = 180
_DM_REFUSALS = {
    OPENING_DMS_TOO_FAST: (400, "You are opening direct messages too fast"),
    FLAGGED_AS_SPAM: (403, "Your bot has been flagged by our anti-spam system"),
}


class Channels:
    def __init__(self, world, gateway):
        self.world, self.gateway, self.switches = world, gateway, world.switches
        self._nonces = TTLCache(100_000, NONCE_SECONDS)

    def send(self, request, body):
        channel = self._channel(request)
        if channel.person and not channel.person.accepts_dms:
            raise Refusal(403, 50007, "Cannot send messages to this user")
        _require(channel, "send_messages_in_threads" if channel.parent else "send_messages")
        if body.get("uploads"):
            _require(channel, "attach_files")
        nonce = str(body.get("nonce") or "")
        if len(nonce) > 25:
            raise Refusal(400, 50035, "Invalid Form Body")
        message = self._nonces.get(nonce) if body.get("enforce_nonce") else None
        if message is None:
            message = self.world.post(channel, body)
            if nonce:
                self._nonces[nonce] = message
        return payloads.message(message)

    def fetch(self, request, body):
        return payloads.message(self._message(request))

    def edit(self, request, body):
        message = self._message(request)
        is_refused = message.token and self.switches.refuses_channel_edits_of_token_messages
        if message.author or is_refused:
            raise Refusal(403, 50005, "Cannot edit a message authored by another user")
        self.world.refuse_gallery_upload(body)
        return payloads.message(self.world.edit(message, body))

    def delete(self, request, body):
        self.world.delete(self._message(request))

    def open_dm(self, request, body):
        if code := self.switches.dm_opening_error:
            status, text = _DM_REFUSALS[code]
            raise Refusal(status, code, text)
        if person := self.world.people.get(int(body["recipient_id"])):
            return payloads.channel(person.dm)
        raise Refusal(400, 50033, "Invalid Recipient(s)")

    def fetch_channel(self, request, body):
        return payloads.channel(self._channel(request))

    def create_thread(self, request, body):
        """A thread from a message is public and takes its id. Any other is private by default."""
        parent = self._channel(request)
        if parent.person or parent.parent:
            raise Refusal(400, 50024, "Cannot execute action on this channel type")
        traits = {"type": body.get("type") or PRIVATE_THREAD}
        if "message" in request.match_info:
            traits = {"type": PUBLIC_THREAD, "id": self._message(request).id}
            if traits["id"] in self.world.channels:
                raise Refusal(400, 160004, "A thread has already been created for this message")
        kind = "public" if traits["type"] == PUBLIC_THREAD else "private"
        _require(parent, f"create_{kind}_threads")
        if not 1 <= len(body.get("name", "")) <= 100:
            raise Refusal(400, 50035, "Invalid Form Body")
        thread = Channel(
            parent.guild, None, parent.app_permissions, parent=parent, name=body["name"], **traits
        )
        self.world.add(thread)
        created = payloads.channel(thread)
        self.gateway.announce(parent.guild, "THREAD_CREATE", created | {"newly_created": True})
        return created

    def add_thread_member(self, request, body):
        thread = self._channel(request)
        _require(thread, "send_messages_in_threads")
        thread.members.add(self.world.people[int(request.match_info["user"])])

    def delete_channel(self, request, body):
        """Even a thread that the bot made takes Manage Threads."""
        channel = self._channel(request)
        _require(channel, "manage_threads" if channel.parent else "manage_channels")
        return self.remove(channel)

    def remove(self, channel):
        del self.world.channels[channel.id]
        channel.guild.channels.remove(channel)
        event, gone = (
            "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE",
            payloads.channel(channel),
        )
        self.gateway.announce(channel.guild, event, gone)
        return gone

    def _channel(self, request):
        channel = self.world.channels.get(int(request.match_info["channel"]))
        if channel is None:
            raise Refusal(404, 10003, "Unknown Channel")
        if not Permissions(channel.bot_permissions).view_channel:
            raise Refusal(403, 50001, "Missing Access")
        return channel

    def _message(self, request):
        return find_message(self._channel(request), request.match_info["message"], viewer=None)


def _require(channel, permission):
    if not getattr(Permissions(channel.bot_permissions), permission):
        raise Refusal(403, 50013, "Missing Permissions")
