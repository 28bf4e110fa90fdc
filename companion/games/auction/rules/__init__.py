"""The rules of Auction 45s. They know nothing of what is shown."""
