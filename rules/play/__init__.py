"""What is played without asking anyone. It only chooses commands, which `rules.apply` carries out."""
