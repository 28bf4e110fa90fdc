"""The computer around the app: its clock, displays, network, sticks and programs."""
