"""Today's bot, on a database that 1.0.0 wrote, reports what 1.0.0 reported.

1.0.0 dropped an erased player from the boards. Where they are back, as "Former player", the
figures to match are those from just before the erasure.
"""

import re

from tests.release import reports
from tests.release.reports import FORMER

ERASED = "Eve"


def expected(released, part, *, with_former):
    """A part of the released figures, with or without the erased player."""
    if not with_former:
        return released[part]

    def renamed(figures):
        if not isinstance(figures, dict):
            return figures
        return {FORMER if key == ERASED else key: renamed(value) for key, value in figures.items()}

    return renamed(released["before_erasure"][part])


def assert_places(today, released):
    """Players who shared a place may since have been put in order."""
    assert today.keys() == released.keys()
    for name, place in released.items():
        level = list(released.values()).count(place)
        assert place <= today[name] < place + level, name


def assert_standings(today, released):
    with_former = any(FORMER in board["tallies"] for board in today.values())
    for number, board in expected(released, "standings", with_former=with_former).items():
        assert today[number]["tallies"] == board["tallies"], f"board {number}"
        for sort, places in board["places"].items():
            assert_places(today[number]["places"][sort], places)


def assert_stats(today, released):
    with_former = any(FORMER in record["rivals"] for record in today.values())
    records = expected(released, "stats", with_former=with_former)
    assert today == {name: record for name, record in records.items() if name != FORMER}


def keyed(export, *columns):
    """An export's lines by these columns and the name, with the erased player as `FORMER`."""
    lines = reports.lines_of(export)
    for line in lines:
        if line["name"] in ("", ERASED):
            line |= {"name": FORMER, "user": ""}
    found = {tuple(line[column] for column in (*columns, "name")): line for line in lines}
    assert len(found) == len(lines)
    return found


def assert_standings_export(export, released):
    today = keyed(export, "season")
    source = released["before_erasure"] if any(FORMER in key for key in today) else released
    lines = keyed(source["exports"]["standings.csv"], "season")
    assert today.keys() == lines.keys()
    for key, line in lines.items():
        columns = line.keys() - {"place"}
        assert {c: today[key][c] for c in columns} == {c: line[c] for c in columns}

    def places(lines, season):
        return {name: int(line["place"]) for (of, name), line in lines.items() if of == season}

    for season in {season for season, _ in lines}:
        assert_places(places(today, season), places(lines, season))


def assert_results_export(export, released):
    """A match's lines may fill the cells that were empty, and gain a line for each leaver."""
    today = keyed(export, "match", "round")
    for key, line in keyed(released["exports"]["results.csv"], "match", "round").items():
        fillable = ("side", "place", "points", "score", "left") if "match" in key else ()
        cells = {column: cell for column, cell in line.items() if cell or column not in fillable}
        now = today.pop(key)
        assert {column: now[column] for column in cells} == cells
    assert all((line["round"], line["left"]) == ("match", "1") for line in today.values())


def assert_sheet(today, released):
    """However it is worded, a sheet shows every score and every round's points."""
    scores = set(re.findall(r"\*\*\+?(\d+)\*\*", released["text"]))
    assert scores <= set(re.findall(r"\d+", today["text"])), today["text"]
    assert ERASED not in today["text"]
    assert today["first_cards"] == released["first_cards"]


async def test_every_figure_is_as_it_was_and_a_recount_changes_none(world, cast, figures):
    for server, released in figures["servers"].items():
        assert_standings(await reports.standings(world, cast, server), released)
        assert_stats(await reports.stats(world, cast, server), released)
        exports = await reports.exports(world, cast, server)
        assert not any(ERASED in export for export in exports.values())
        assert_standings_export(exports["standings.csv"], released)
        assert_results_export(exports["results.csv"], released)
        for match, sheet in released["sheets"].items():
            assert_sheet(await reports.sheet(cast, server, match), sheet)
        assert await reports.admin_log(cast, server) == released["log"]

    await cast.administer("club", "recount")
    released = figures["servers"]["club"]
    assert_standings(await reports.standings(world, cast, "club"), released)
    assert_stats(await reports.stats(world, cast, "club"), released)


async def test_settings_and_saved_defaults_are_kept(world, cast, figures):
    for name, chosen in figures["settings"].items():
        assert await reports.settings(world, cast.people[name]) == chosen, name
    for server, channel in (("club", "cards"), ("pub", "bar")):
        await world.lobby([cast.admins[server]], channel=cast.channels[channel])
        assert reports.setup_of(await world.table()) == figures["servers"][server]["default"]
