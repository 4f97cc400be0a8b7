"""What people send and see: one package per feature."""
