bad-usage:
  message: The command line is wrong.
  remedy: Add --help to the command to see what it takes.
interrupted:
  message: The run was interrupted.
  remedy: "Run the command again: finished cells are kept."
file-error:
  message: A file or folder could not be read or written.
  remedy: Check that the path exists and that your user may use it.
