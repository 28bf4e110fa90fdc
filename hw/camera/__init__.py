"""Reading ordinary cards with a camera. NumPy, OpenCV and the nets are loaded only when used."""
