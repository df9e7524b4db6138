"""Declaring commands and buttons. Handlers register themselves here when they are imported."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from functools import wraps
from typing import Annotated, Any, TypeVar

import discord
import msgspec
from discord import app_commands
from discord.app_commands import locale_str

from bot.refusal import Refused
from bot.ui.i18n import ENGLISH, words_in
from bot.ui.request import Request, RequestRefusal

Handler = Callable[[Request], Awaitable[None]]
H = TypeVar("H", bound=Callable[..., Coroutine[Any, Any, None]])

_BUTTONS: dict[str, tuple[Callable[..., Awaitable[None]], Any]] = {}
_STORABLE = Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]


def translated(key: str, **facts: int) -> locale_str:
    """Words for the command list, which Discord shows in each person's language."""
    return locale_str(words_in(ENGLISH)(key, **facts), key=key, facts=facts)


EIGHTS = app_commands.Group(
    name="eights",
    description=translated("command-eights"),
    allowed_installs=app_commands.AppInstallationType(guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
)
ADMIN = app_commands.Group(
    name="eights-admin",
    description=translated("command-league"),
    allowed_installs=app_commands.AppInstallationType(guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True),
    default_permissions=discord.Permissions(manage_guild=True),
)
GROUPS = [EIGHTS, ADMIN]


def command(name: str, group: app_commands.Group = EIGHTS) -> Callable[[H], H]:
    """Make `handler(request, **options)` a subcommand.

    Its description is the words `command-<name>`, and its options' are `option-<option>`.
    """

    def register(handler: H) -> H:
        @wraps(handler)
        async def callback(interaction: discord.Interaction[Any], **options: Any) -> None:
            await interaction.client.serve(interaction, lambda req: handler(req, **options))

        _, *options = inspect.signature(handler).parameters
        described = {option: translated(f"option-{option.replace('_', '-')}") for option in options}
        key = name if group is EIGHTS else f"league-{name}"
        add: Any = group.command(name=name, description=translated(f"command-{key}"))
        add(app_commands.describe(**described)(callback))
        return handler

    return register


def on_press(route: str) -> Callable[[H], H]:
    """Send presses on `ui.custom_id(route, *arguments)` to `handler(request, *arguments)`.

    Menus and forms arrive the same way. Each argument is read as its annotation says.
    """

    def register(handler: H) -> H:
        _, *parameters = inspect.signature(handler).parameters.values()
        kinds = [(p.name, _STORABLE if p.annotation is int else p.annotation) for p in parameters]
        shape = msgspec.defstruct("Arguments", kinds, array_like=True, forbid_unknown_fields=True)
        _BUTTONS[route] = (handler, shape)
        return handler

    return register


def has_route(press: discord.Interaction[Any]) -> bool:
    data: Mapping[str, Any] = press.data or {}
    return data.get("custom_id", "").partition(":")[0] in _BUTTONS


async def press(request: Request) -> None:
    route, *written = request.data.get("custom_id", "").split(":")
    try:
        handler, shape = _BUTTONS[route]
        arguments = msgspec.convert(written, shape, strict=False)
    except (KeyError, msgspec.ValidationError):
        raise Refused(RequestRefusal.UNKNOWN_BUTTON) from None
    await handler(request, *msgspec.structs.astuple(arguments))
