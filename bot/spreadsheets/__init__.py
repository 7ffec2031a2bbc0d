"""Sheets to and from files.

`importing` goes through `formats` (cells), `layout` (tables), `columns` (their use) and `rows` (sheets).
"""
