"""The Kivy canvas. It draws the shapes that a pen collected, and reports touches."""
