"""The only code that talks to a registry: manifests, blobs, tags and referrers."""
