"""The screens. Each draws what the presenter gives it, and knows nothing of the others."""
