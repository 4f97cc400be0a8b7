"""The projector: a class's game on the classroom's big screen."""
