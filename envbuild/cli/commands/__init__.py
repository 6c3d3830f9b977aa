"""A module per command. Importing one registers it, so each loads heavy modules inside its function."""
