"""CSV that a spreadsheet reads as it was meant."""

import codecs
import csv
import io
import zipfile

import pytest

from bot.league.export import as_text
from tests.league.desk import GUILD, USERS, random_results, result

A, B = USERS[:2]


async def exported(desk, limit=1_000_000):
    async with desk.league.export(GUILD, limit) as files:
        return {name: content async for name, content in files}


def rows(name, content):
    if name.endswith(".zip"):
        content = zipfile.ZipFile(io.BytesIO(content)).read(name.replace(".zip", ".csv"))
    assert content.startswith(codecs.BOM_UTF8)
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+SUM(A1)", "'+SUM(A1)"),
        (" -2+3", "' -2+3"),
        ("@here", "'@here"),
        ("＝1+1", "'＝1+1"),
        ("a;=1+1", "a;'=1+1"),
        ("007", "'007"),
        ("1e5", "'1e5"),
        ("3/4", "'3/4"),
        ("Zoë-Anne", "Zoë-Anne"),
        ("8 ball", "8 ball"),
    ],
)
def test_a_name_stays_text(name, cell):
    assert as_text(name) == cell


async def test_standings_and_results(desk):
    names = {A: 'Zoë, "Ace"', B: "=1+1"}
    await desk.record(result(1, [A, B], points=34, ends=True, names=names))
    await desk.record(result(2, [B, A], names=names))
    await desk.admin.set_void(2, True)
    files = await exported(desk)

    standings = rows("standings.csv", files["standings.csv"])
    assert [(r["season"], r["place"], r["name"], r["user"], r["points"]) for r in standings] == [
        (season, *row)
        for season in ("all time", "1")
        for row in (("1", names[A], f"<@{A}>", "34"), ("2", "'=1+1", f"<@{B}>", "0"))
    ]
    results = rows("results.csv", files["results.csv"])
    assert [(r["match"], r["round"], r["won"], r["points"], r["void"]) for r in results] == [
        ("1", "1", "1", "34", "0"),
        ("1", "1", "0", "0", "0"),
        ("1", "match", "1", "", "0"),
        ("1", "match", "0", "", "0"),
        ("2", "1", "1", "10", "1"),
        ("2", "1", "0", "0", "1"),
    ]
    assert all(None not in row and None not in row.values() for row in standings + results)


async def test_an_export_past_the_upload_limit_is_zipped_and_split(desk):
    await desk.record(*random_results(5, range(1, 30)))
    whole, parts = await exported(desk), await exported(desk, limit=1200)
    assert {"results.zip", "results-2.zip"} <= parts.keys()
    assert all(len(content) <= 1200 for content in parts.values())
    assert [row for file in parts.items() for row in rows(*file)] == [
        row for file in whole.items() for row in rows(*file)
    ]
