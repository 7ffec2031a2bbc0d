"""`/init`: opening a fight, joining it, adding foes, its log and its end."""
