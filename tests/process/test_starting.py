"""The command line, as a host meets it."""

import os
import socket
import sqlite3
import sys
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import discord as library
import pytest

from tests.loopback.discord_stand_in import TOKEN
from tests.loopback.load import Ledger, seed
from tests.support.relay import certificate, relay_to, serving

posix = pytest.mark.skipif(os.name != "posix", reason="sends signals")


async def ended(process):
    output = await (await process.spawn()).output()
    return process.child.returncode, output


async def one_sentence(process):
    code, output = await ended(process)
    assert code == 1 and len(output.splitlines()) == 1, output
    return output


@posix
async def test_it_prints_the_invite_link_and_syncs_only_once(discord, tenancier, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\r\n", encoding="utf-16")
    for arguments in ((), ("run",)):
        process = await tenancier(*arguments, cold=True, DISCORD_TOKEN="").start()
        process.child.terminate()
        output = await process.output()
        assert process.child.returncode == 0 and "Traceback" not in output
    (link,) = (word for word in output.split() if word.startswith("https://"))
    granted = library.Permissions(int(parse_qs(urlsplit(link).query)["permissions"][0]))
    assert {name for name, on in granted if on} == {
        "read_messages",
        "send_messages",
        "send_messages_in_threads",
        "embed_links",
        "attach_files",
        "pin_messages",
    }
    assert discord.syncs == 1


@pytest.mark.parametrize(
    ("arguments", "settings", "told"),
    [
        ((), {"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ((), {"DISCORD_TOKEN": "", "LC_ALL": "fr_FR.UTF-8"}, "n’est pas défini"),
        ((), {"DISCORD_TOKEN": "s3cret"}, "rejected"),
        ((), {"DATABASE_URL": "mysql://root:s3cret@localhost/db"}, "DATABASE_URL must begin"),
        ((), {"DATABASE_URL": "sqlite:///."}, "cannot be opened"),
        ((), {"KEEP_ENDED_DAYS": "soon"}, "KEEP_ENDED_DAYS"),
        (("--shard-count", "2", "--shard-ids", "2"), {}, "--shard-ids"),
    ],
)
async def test_what_cannot_work_gets_one_sentence(tenancier, arguments, settings, told):
    output = await one_sentence(tenancier("run", *arguments, **settings))
    assert told in output and "s3cret" not in output


@pytest.mark.parametrize("arguments", [(), ("run",)])
@pytest.mark.parametrize(
    ("name", "line", "encoding", "told"),
    [
        (".env.txt", "DISCORD_TOKEN=s3cret", "utf-8", "is in .env.txt"),
        (".env", '"DISCORD_TOKEN=s3cret" \r\n', "cp1252", "quotation marks"),
        (".env", "LOG_LEVEL=info\n'DISCORD_TOKEN=s3cret'\r\n", "utf-16", "quotation marks"),
        (".env", "“DISCORD_TOKEN=s3cret”", "utf-8-sig", "quotation marks"),
    ],
)
async def test_a_misplaced_token_is_pointed_out(tenancier, tmp_path, arguments, name, line, encoding, told):
    (tmp_path / name).write_text(line, encoding=encoding)
    output = await one_sentence(tenancier(*arguments, DISCORD_TOKEN=""))
    assert told in output and "s3cret" not in output


@pytest.mark.skipif(sys.platform != "linux", reason="names the system's certificates by SSL_CERT_FILE")
async def test_discord_is_trusted_by_the_systems_certificates_and_no_others(discord, tenancier, tmp_path):
    own, other = certificate(tmp_path, "own"), certificate(tmp_path, "other")
    async with relay_to(discord.url, tls=serving(*own)) as front:

        def host(roots):
            where = {"STAND_IN": f"https://127.0.0.1:{front.port}", "SSL_CERT_FILE": str(roots)}
            return tenancier("run", cold=True, module="tests.process.without_roots", **where)

        assert "Certificate" in await one_sentence(host(other[0]))
        await host(own[0]).start()
        assert not (await discord.answer(discord.slash(1, "init start", {}))).private


async def test_a_start_on_an_up_to_date_database_loads_nothing_heavy(discord, tenancier, sqlite_url):
    await seed(sqlite_url, [1])
    process = await tenancier("run", cold=True, DATABASE_URL=sqlite_url, PYTHONPROFILEIMPORTTIME="1").start()
    assert not (await discord.answer(Ledger(discord).attack(1))).private
    loaded = {line.rpartition("|")[2].strip() for line in (await process.kill()).splitlines()}
    heavy = {
        "alembic",
        "asyncpg",
        "charset_normalizer",
        "openpyxl",
        "PIL",
        "sqlalchemy.dialects.postgresql.base",
    }
    assert "sqlmodel" in loaded and not heavy & loaded


async def test_an_unreachable_discord_or_database_gets_one_sentence(tenancier):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        assert "cannot be reached" in await one_sentence(tenancier("run", STAND_IN=f"http://{address}"))
        url = f"postgres://me:s3cret@{address}/db"
        output = await one_sentence(
            tenancier("run", cold=True, module="tests.process.impatient", DATABASE_URL=url)
        )
    assert "cannot be opened" in output and "s3cret" not in output


def _damage(file):
    data = bytearray(file.read_bytes())
    data[8192:20480] = b"\xff" * 12288
    file.write_bytes(data)


def _from_the_future(file):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (_damage, "damaged"),
        (lambda file: file.write_text("my shopping list, " * 50), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:30000]), "damaged"),
        (_from_the_future, "newer"),
    ],
)
async def test_a_damaged_or_newer_file_is_refused_and_left_untouched(
    tenancier, sqlite_url, tmp_path, spoil, told
):
    await seed(sqlite_url, range(1, 30))
    file = tmp_path / "tenancier.db"
    spoil(file)
    before = file.read_bytes()
    assert told in await one_sentence(tenancier("run"))
    assert file.read_bytes() == before


@posix
async def test_logs_carry_the_fight_and_step_and_no_secret(discord, tenancier, each_url):
    await seed(each_url, [1])
    process = await tenancier("run", DATABASE_URL=each_url, LOG_LEVEL="debug").start()
    await discord.answer(Ledger(discord).attack(1))
    process.child.terminate()
    output = await process.output()
    assert "fight=" in output and "step=1 " in output and "DEBUG" in output
    for secret in filter(None, (TOKEN, "interaction-token", urlsplit(each_url).password)):
        assert secret not in output


@posix
async def test_the_health_check_follows_the_bot(discord, tenancier, tmp_path):
    assert (await ended(tenancier("health")))[0] == 1
    process = await tenancier("run").start()
    await discord.until((tmp_path / "alive").exists)
    assert (await ended(tenancier("health")))[0] == 0
    await process.kill()
    os.utime(tmp_path / "alive", (0, 0))
    assert "no sign of health" in await one_sentence(tenancier("health"))


async def test_help_and_version(tenancier):
    assert "restore" in (await ended(tenancier("--help", cold=True)))[1]
    assert (await ended(tenancier("--version")))[1].startswith("tenancier 1.")


async def test_with_no_token_and_no_terminal_it_says_how_to_get_one_and_plays_a_fight(tenancier):
    code, output = await ended(tenancier(cold=True, module="bot", DISCORD_TOKEN=""))
    assert code == 0 and "Reset Token" in output and "not Discord" in output and "The fight is over" in output
    assert "the party wins" in output and "⛔" not in output


async def test_a_seed_repeats_a_sample_fight_and_its_forecast(tenancier):
    arguments = ("demo", "--play", "resolution", "--seed", "5", "--language", "fr")
    first, second = [await ended(tenancier(*arguments, cold=True, module="bot")) for _ in range(2)]
    assert first == second and first[0] == 0 and "Fin du combat" in first[1]
    assert "🔮" in first[1] and "⛔" not in first[1]


async def test_the_hosts_privacy_policy_is_linked_and_a_bad_link_is_named(discord, tenancier):
    assert "PRIVACY_URL" in await one_sentence(tenancier("run", PRIVACY_URL="example.org/privacy"))
    await tenancier("run", PRIVACY_URL="https://example.org/privacy").start()
    assert "<https://example.org/privacy>" in (await discord.answer(discord.slash(1, "privacy", {}))).text
