"""Every sentence, by message id, in one catalogue a language."""
