"""What a teacher reads of her class's work: /marks and /report."""
