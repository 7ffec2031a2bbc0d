"""A sheet's formulas, whose odds are exact (`formula`, `distribution`), and `/roll`'s freer notation."""
