"""The pictures that are drawn: the field, and a recap's chart."""
