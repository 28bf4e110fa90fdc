"""Building the screen that each route names. Each file is imported when it is first needed."""
