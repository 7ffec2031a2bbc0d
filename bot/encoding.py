"""Bytes to text, however a file was saved."""


def text_of(data: bytes) -> str | None:
    from charset_normalizer import from_bytes  # loaded only where there is a file to read

    # Among all encodings, it would misread most short French files.
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252", "mac_roman"]).best()
    return None if best is None else str(best)
