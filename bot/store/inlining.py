"""PostgreSQL statements with their values written in."""

import json
from typing import Any

from sqlalchemy import JSON, BindParameter, cast, null
from sqlalchemy.dialects.postgresql.base import PGCompiler
from sqlalchemy.types import TypeEngine


class Inlined(PGCompiler):
    """A block takes no parameters. Text goes in as hexadecimal digits, so none can ever be read as SQL."""

    def visit_bindparam(self, bindparam: BindParameter[Any], *args: Any, **options: Any) -> str:
        if bindparam.effective_value is None:
            # With its type, or in a CASE it would be taken for text.
            return self.process(cast(null(), bindparam.type), **options)
        return str(super().visit_bindparam(bindparam, *args, **options))  # type: ignore[no-untyped-call]

    def render_literal_value(self, value: Any, type_: TypeEngine[Any]) -> str:
        if isinstance(type_, JSON):
            return f"{text_literal(json.dumps(value))}::json"
        if isinstance(value, str):
            return text_literal(value)
        if isinstance(value, bytes):
            return _bytes_literal(value)
        return str(super().render_literal_value(value, type_))  # type: ignore[no-untyped-call]


def _bytes_literal(value: bytes) -> str:
    return f"decode('{value.hex()}', 'hex')"


def text_literal(value: str) -> str:
    return f"convert_from({_bytes_literal(value.encode())}, 'UTF8')"
