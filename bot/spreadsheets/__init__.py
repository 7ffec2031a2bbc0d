"""Sheets to and from files.

`importing` goes through `formats` (cells), `layout` (tables), `columns` (their use) and `rows` (sheets).
A table with a `system` column is taken for an export, and is read as `exact`: by our own spellings only, so
that no unmarked skill is mistaken for a key. What is set aside stays with its sheet, as `unsorted` lines.
"""
