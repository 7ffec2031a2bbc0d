"""Sheets to and from CSV and xlsx files."""
