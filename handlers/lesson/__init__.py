"""What a class plays together: races, quizzes, teams and the projector."""
