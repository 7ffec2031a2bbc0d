"""A whole PostgreSQL transaction as one `DO` block, which costs one round trip however much it writes."""

import asyncio
import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ClauseElement, Dialect, Executable, Insert

from rules import Refusal

_MISSED = "TN001"  # an SQLSTATE of our own
_CONSTRAINT_BROKEN = "23"


class Change(NamedTuple):
    statement: Executable
    if_missed: Refusal | None = None  # raised, and everything rolled back, unless it touches a row
    rows: Sequence[dict[str, Any]] = ()  # whole ones, for an insert of too many to compile one by one


async def write(changes: Sequence[Change], dialect: Dialect, schema: str | None) -> str:
    from bot.store.inlining import Inlined, text_literal  # a bot on SQLite never loads the dialect

    options: dict[str, Any] = {"compile_kwargs": {"literal_binds": True}}
    if schema:
        options |= {"schema_translate_map": {None: schema}, "render_schema_translate": True}
    lines = []
    for number, (statement, if_missed, rows) in enumerate(changes):
        assert isinstance(statement, ClauseElement)
        if rows and isinstance(statement, Insert):
            names = filter(None, (schema, statement.table.name))
            table = ".".join(map(dialect.identifier_preparer.quote_identifier, names))
            records = f"json_populate_recordset(NULL::{table}, {text_literal(json.dumps(rows))}::json)"
            lines.append(f"INSERT INTO {table} SELECT * FROM {records};")
        else:
            lines.append(f"{Inlined(dialect, statement, **options)};")
        if if_missed:
            lines.append(f"IF NOT FOUND THEN RAISE '{number}' USING ERRCODE = '{_MISSED}'; END IF;")
        await asyncio.sleep(0)  # an import has many, and other tables are waiting
    return f"DO $block$ BEGIN {' '.join(lines)} END $block$"


def conflict(error: Exception, changes: Sequence[Change]) -> Refusal | None:
    """The refusal that the driver's error stands for, if any."""
    state = getattr(error, "sqlstate", None) or ""
    if state == _MISSED:
        return changes[int(error.args[0])].if_missed
    return Refusal("busy") if state.startswith(_CONSTRAINT_BROKEN) else None
