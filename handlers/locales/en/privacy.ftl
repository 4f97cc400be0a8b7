command-privacy = What I keep about you

privacy =
    <b>What I keep</b>
    • Your Telegram number (not your phone number), your language, and your first name or the /name you chose.
    • Your scores, the words you played, and your Morse progress, programs and maps.
    • Your homework, marks and test answers, your study cards, and whether you asked for a reminder.
    • A class's title, settings, assignments and register of names, who has been seen in it and who teaches it.
    • Word lists, a class's or your own, with Telegram's ids of their pictures and voices.
    These stay until they are deleted with /forget. An assignment goes by itself after two years, with its marks and test answers.

    Three things are the class's and outlast your /forget: the name that your teacher wrote in the register (with any marks for work on paper), a mute, and the fact that you sat a test. The last two stay as a code with no name, only as long as the mute or the test.

    A game that nobody plays goes after 180 days, and an unfinished word list within a day. I keep other messages only until I have answered them.

    <b>Who sees it</b>
    Other players see your name and scores. Your class sees the register's free names. Its administrators see your progress, marks and answers. Whoever runs this bot can read its database and backups. Telegram keeps the chat itself.

forget-offer = 🗑 Delete data…
forget-ask =
    <b>Delete everything I keep about you?</b>
    Your name, scores, games, homework, marks, test answers, study cards, own lists, Morse progress, programs and maps will go, from your classes' reports too. This cannot be undone.
    A mute stays, as do marks in the register for work on paper, and you cannot sit a test again.
    Word lists and maps that you gave to a class stay with it, without your name.
forget-ask-class =
    <b>Delete everything I keep about this class?</b>
    Its games, results, assignments, marks, register, word lists, maps and settings will go, in every topic. This cannot be undone. Pupils keep their own scores and progress.
    Only an administrator can confirm.
forget-in-private = You can delete your own data in our private chat. Only an administrator can delete the class's.
forget-own = Delete only my own data
forget-yes = 🗑 Yes, delete my data
forget-yes-class = 🗑 Yes, delete the class's data
forget-no = No, keep it
forget-kept = Nothing was deleted.
forget-expired = This button has expired. Send /forget again.
forget-toast = Deleted.
forget-test-sat = You have already sat this test. Your answers went when you deleted your data, and there is no second sitting.
forget-done = I have deleted your data. The messages in this chat stay in Telegram until you clear it. Send /start to begin afresh.
forget-done-class = I have deleted this class's data. The messages in this chat stay in Telegram until you clear it. Send /start to begin afresh.
