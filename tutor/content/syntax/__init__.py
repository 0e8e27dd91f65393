"""From a file's bytes to YAML values that know their place."""
