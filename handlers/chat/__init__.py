"""What any feature puts in a chat: questions, pages, options, pictures and sound."""
