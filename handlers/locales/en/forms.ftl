draft-took-forms = Commas part the forms of a word: pupils must give all, in order.
draft-took-synonyms = Commas part synonyms: any one of them is right.
draft-forms = They are forms: ask for all
draft-synonyms = They are synonyms: any will do
choice-forms = Which answer has all the forms of this word?
typing-forms = ✍️ Type all the forms in order, or tap 🤷 to see them.
test-type-forms = Type all the forms, in order.
