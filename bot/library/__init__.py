"""What outlasts a fight: saved sheets, creatures, encounters and the party, and who may touch them."""
