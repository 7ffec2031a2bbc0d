"""`/privacy`: what is stored about a person, a file of it, and erasing it."""
