"""Speed, size and endurance of a real process. `python -m benchmarks` reruns them all."""
