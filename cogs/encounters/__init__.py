"""`/encounter` and `/bestiary`: the foes that a GM prepares."""
