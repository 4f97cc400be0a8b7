"""What every drawn picture shares."""
