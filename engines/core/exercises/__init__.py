"""Making practice: drills, focused deals, the exam, and the choices on a page."""
