"""An interaction's life: three seconds to answer it, then a token for fifteen minutes."""

import asyncio
import time
from contextlib import contextmanager
from typing import NamedTuple

from cachetools import TTLCache

from tests.standin import payloads
from tests.standin.world import (
    COMPONENTS_V2,
    EPHEMERAL,
    LOADING,
    Channel,
    Message,
    Person,
    Refusal,
    find_message,
    seconds_at,
)

REPLY, DEFERRED_REPLY, DEFERRED_UPDATE, UPDATE, CHOICES, MODAL = range(4, 10)


class Answer(NamedTuple):
    type: int
    # The message posted or pressed. It goes on changing; `data` is the answer as it was sent.
    message: Message | None
    data: dict
    # Seconds from the press until the answer reached Discord.
    latency: float


class Token(NamedTuple):
    """Its text holds all that it grants, so the usual click leaves nothing to remember."""

    id: int
    person: Person
    channel: Channel
    clicked_id: int

    @property
    def type(self):
        """A press or else a command."""
        return 3 if self.clicked_id else 2

    def __str__(self):
        return f"{self.id}_{self.person.id}_{self.channel.id}_{self.clicked_id}_".ljust(200, "x")


class Interactions:
    def __init__(self, world, token_seconds):
        self.world, self.token_seconds = world, token_seconds
        self._waiting = {}
        self._missed = TTLCache(100_000, token_seconds)
        self._replies = TTLCache(100_000, token_seconds)

    @contextmanager
    def expect(self, token):
        """Accept an answer for as long as the block lasts."""
        answer = asyncio.get_running_loop().create_future()
        self._waiting[token.id] = answer, time.perf_counter()
        try:
            yield answer
        finally:
            if self._waiting.pop(token.id, None):
                self._missed[token.id] = True

    def callback(self, request, body):
        token = self._read(request)
        answer, pressed = self._waiting.get(token.id, (None, None))
        if token.id in self._missed or (answer and answer.cancelled()):
            raise Refusal(404, 10062, "Unknown interaction")
        if answer is None:
            raise Refusal(400, 40060, "Interaction has already been acknowledged.")
        kind, data, message = body["type"], body.get("data") or {}, None
        if kind in (REPLY, DEFERRED_REPLY):
            message = self._post(token, data, LOADING if kind == DEFERRED_REPLY else 0)
            self._replies[token.id] = message.id
        elif kind == UPDATE:
            message = self.world.edit(self._find(token), data)
        elif kind == DEFERRED_UPDATE:
            message = token.channel.messages.get(token.clicked_id)
        del self._waiting[token.id]
        answer.set_result(Answer(kind, message, data, time.perf_counter() - pressed))
        if request.query.get("with_response", "").lower() not in ("1", "true"):
            return None
        result = {
            "interaction": {"id": str(token.id), "type": token.type},
            "resource": {"type": kind},
        }
        if message:
            result["interaction"] |= {
                "response_message_id": str(message.id),
                "response_message_loading": bool(message.flags & LOADING),
                "response_message_ephemeral": message.ephemeral,
            }
        if kind in (REPLY, UPDATE):
            result["resource"]["message"] = payloads.message(message)
        return result

    def follow_up(self, request, body):
        token = self._live(request)
        reply = token.channel.messages.get(self._replies.get(token.id))
        # The first follow-up to a deferred reply fills that reply.
        if reply and reply.flags & LOADING:
            if (
                self.world.switches.refuses_late_content
                and (body.get("flags") or 0) & COMPONENTS_V2
            ):
                raise Refusal(400, 50035, "Invalid Form Body")
            return payloads.message(self.world.edit(reply, body))
        return payloads.message(self._post(token, body))

    def token_fetch(self, request, body):
        return payloads.message(self._addressed(request))

    def token_edit(self, request, body):
        message = self._addressed(request)
        self.world.refuse_gallery_upload(body)
        return payloads.message(self.world.edit(message, body))

    def token_delete(self, request, body):
        self.world.delete(self._addressed(request))

    def _post(self, token, body, flags=0):
        owner = token.person if (body.get("flags") or 0) & EPHEMERAL else None
        return self.world.post(token.channel, body, owner, flags, token)

    def _read(self, request):
        try:
            flake, person, channel, clicked = map(int, request.match_info["token"].split("_")[:4])
            return Token(flake, self.world.people[person], self.world.channels[channel], clicked)
        except (ValueError, KeyError):
            raise Refusal(401, 50027, "Invalid Webhook Token") from None

    def _live(self, request):
        token = self._read(request)
        if time.time() - seconds_at(token.id) > self.token_seconds:
            raise Refusal(401, 50027, "Invalid Webhook Token")
        if token.id in self._waiting or token.id in self._missed:
            raise Refusal(404, 10015, "Unknown Webhook")
        return token

    def _addressed(self, request):
        return self._find(self._live(request), request.match_info["message"])

    def _find(self, token, message_id="@original"):
        original = self._replies.get(token.id, token.clicked_id)
        wanted = original if message_id == "@original" else message_id
        message = find_message(token.channel, wanted, token.person)
        if message.id != original and message.token != token:
            raise Refusal(404, 10008, "Unknown Message")
        return message
