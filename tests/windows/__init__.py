"""The installed command, as a process of its own on Windows. `.ci/windows` runs these under Wine."""
