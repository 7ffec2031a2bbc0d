"""`/sheet`: one's own characters and creatures, their forms, portraits and files."""
