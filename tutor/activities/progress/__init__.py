"""How far the learner has come: the report, backups, and starting again."""
