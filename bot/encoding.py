"""Bytes to text, however a file was saved."""


def text_of(data: bytes) -> str | None:
    """Decode a file in whichever usual encoding fits it, or return None."""
    from charset_normalizer import from_bytes  # loaded only where there is a file to read

    # Among all encodings, it would misread most short French files. Letter frequencies mean nothing in
    # a few headings, so the threshold turns them off, and a tie goes to Windows rather than to an old Mac.
    # docs/performance.md compares it with chardet.
    encodings = ["utf_8", "utf_16", "cp1252", "mac_roman"]
    best = from_bytes(data, cp_isolation=encodings, language_threshold=1.0).best()
    return None if best is None else str(best)
