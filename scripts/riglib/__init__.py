"""A real Docker engine and base images, for machines that have neither."""
