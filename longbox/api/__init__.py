"""What every API endpoint shares: JSON, one error shape, authentication."""
