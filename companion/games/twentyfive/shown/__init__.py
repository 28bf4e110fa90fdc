"""What Twenty-Five shows, says and offers."""
