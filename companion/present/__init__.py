"""What a game shows and offers, described with no screen: views, keys and its plug-in."""
