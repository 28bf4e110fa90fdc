"""What screens draw with: boxes, shapes, a pen and the theme. Nothing here imports Kivy."""
