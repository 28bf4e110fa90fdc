"""The far side of the wire: mock pins and virtual readers, for the real drivers to talk to."""
