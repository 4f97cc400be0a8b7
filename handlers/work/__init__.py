"""What a teacher sets, and how pupils do it: homework, study and tests."""
