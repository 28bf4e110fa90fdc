"""What the presenters of the trick-taking games share."""
