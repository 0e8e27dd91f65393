"""Other people's scenarios and lessons: starting, fetching and installing a pack."""
