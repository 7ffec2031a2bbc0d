"""Hidden combatants. Nothing that players can observe may depend on one."""
