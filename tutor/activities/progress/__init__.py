"""How far the learner has come: the report, past games, backups, and starting again."""
