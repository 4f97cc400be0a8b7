"""Diamond Seeker: a flowchart leads a hero through a dungeon to the diamonds and the lift."""
