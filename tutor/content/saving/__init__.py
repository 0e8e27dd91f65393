"""Writing files without losing what someone made."""
