"""The application: it poses positions, checks answers against the engines and explains them."""
