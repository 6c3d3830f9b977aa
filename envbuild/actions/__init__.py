"""A module per use case. Actions emit events and return values; they print nothing."""
