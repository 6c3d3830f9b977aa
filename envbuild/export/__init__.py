"""Files for other tools: dev containers, Apptainer and GitHub Actions."""
