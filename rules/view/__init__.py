"""What a reader may know. Every secret is cut in this package, and render code sees nothing else."""

from rules.view.events import confidential, witnessed
from rules.view.fight import Face, Health, Row, View
from rules.view.odds import Forecast, forecast

__all__ = ["Face", "Forecast", "Health", "Row", "View", "confidential", "forecast", "witnessed"]
