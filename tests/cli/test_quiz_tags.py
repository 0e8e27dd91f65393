"""`tutor quiz --tag`."""

from pathlib import Path

QUESTIONS = "---\n".join(
    f"game: sichuan\nposition: {{hand: 2-4}}\nask: points\ntags: [{tags}]\n"
    for tags in ("easy, hard wait", "easy, waits", "other")
)


def test_a_quiz_is_filtered_by_tag(tutor):
    Path("q.yaml").write_text(QUESTIONS)
    assert "1 of 1" in tutor("quiz", "q.yaml", "--tag", "Hard Wait").out
    assert "1 of 2" in tutor("quiz", "q.yaml", "--tag", "easy").out
    assert "1 of 2" in tutor("quiz", "q.yaml", "--tag", "waits", "--tag", "hard-wait").out
    assert 'Did you mean "easy"' in tutor("quiz", "q.yaml", "--tag", "eesy").err
