"""The exam: its questions, its hands, and whether the learner is ready."""
