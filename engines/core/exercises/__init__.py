"""Making questions: drills, the exam, and the choices on a page."""
