"""What a learner can do, with no terminal in it. `activity.py` says how one is driven."""
