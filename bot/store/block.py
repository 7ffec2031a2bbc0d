"""A whole PostgreSQL transaction as one `DO` block, which costs one round trip however much it writes."""

import asyncio
import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import JSON, BindParameter, ClauseElement, Dialect, Executable, Insert, cast, null
from sqlalchemy.dialects.postgresql.base import PGCompiler
from sqlalchemy.types import TypeEngine

from rules import Refusal

_MISSED = "TN001"  # an SQLSTATE of our own
_CONSTRAINT_BROKEN = "23"


class Change(NamedTuple):
    statement: Executable
    if_missed: Refusal | None = None  # raised, and everything rolled back, unless it touches a row
    rows: Sequence[dict[str, Any]] = ()  # whole ones, for an insert of too many to compile one by one


class _Inlined(PGCompiler):
    """A block takes no parameters. Text goes in as hexadecimal digits, so none can ever be read as SQL."""

    def visit_bindparam(self, bindparam: BindParameter[Any], *args: Any, **options: Any) -> str:
        if bindparam.effective_value is None:
            # With its type, or in a CASE it would be taken for text.
            return self.process(cast(null(), bindparam.type), **options)
        return str(super().visit_bindparam(bindparam, *args, **options))  # type: ignore[no-untyped-call]

    def render_literal_value(self, value: Any, type_: TypeEngine[Any]) -> str:
        if isinstance(type_, JSON):
            return f"{_text(json.dumps(value))}::json"
        if isinstance(value, str):
            return _text(value)
        if isinstance(value, bytes):
            return _bytes(value)
        return str(super().render_literal_value(value, type_))  # type: ignore[no-untyped-call]


def _bytes(value: bytes) -> str:
    return f"decode('{value.hex()}', 'hex')"


def _text(value: str) -> str:
    return f"convert_from({_bytes(value.encode())}, 'UTF8')"


async def write(changes: Sequence[Change], dialect: Dialect, schema: str | None) -> str:
    options: dict[str, Any] = {"compile_kwargs": {"literal_binds": True}}
    if schema:
        options |= {"schema_translate_map": {None: schema}, "render_schema_translate": True}
    lines = []
    for number, (statement, if_missed, rows) in enumerate(changes):
        assert isinstance(statement, ClauseElement)
        if rows and isinstance(statement, Insert):
            names = filter(None, (schema, statement.table.name))
            table = ".".join(map(dialect.identifier_preparer.quote_identifier, names))
            records = f"json_populate_recordset(NULL::{table}, {_text(json.dumps(rows))}::json)"
            lines.append(f"INSERT INTO {table} SELECT * FROM {records};")
        else:
            lines.append(f"{_Inlined(dialect, statement, **options)};")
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
