"""One file a screen. A screen holds no rule."""
