"""The stack of screens, and where each input goes. It knows no particular screen."""
