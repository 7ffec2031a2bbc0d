"""Files as tabs of cells, however they were saved. Nothing here knows what a cell means."""
