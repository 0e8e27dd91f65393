"""What drills, the exam and the survey ask."""
