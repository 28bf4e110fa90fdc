"""What Auction 45s shows, says and offers."""
