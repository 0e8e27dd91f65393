"""Every sentence and every typed word, as data: one folder a language. Nothing here knows any game."""
