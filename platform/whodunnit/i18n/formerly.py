"""What reworded texts were called in a release. Catalogs are keyed by the source text, so without this a
user's translation would fall out of use. A former text's placeholders must still be given values.
"""

_THEORY = "{suspect} {in_room} {with_weapon}"

FORMERLY: dict[str, tuple[str, ...]] = {
    "{suspect} of the murder, {in_room} {with_weapon}": (_THEORY,),
    "{suspect} of {crime}, {in_room} {with_weapon}": (_THEORY,),
    "{suspect} of the deed, {in_room} {with_weapon}": (_THEORY,),
    "Toward {room} ({count} step left)": ("Toward {room} ({steps} left)",),
    "“{name}” leads back to this pack, or through more than {count} others. Extend another.": (
        "“{name}” leads back to this pack, or through too many others. Extend another.",
    ),
    "Keys and lists go at most {count} deep. Use fewer dots and brackets.": (
        "The key has too many dots. Shorten it.",
    ),
    "In brackets: where the true value lies, with {chance} confidence. Seed: {seed}.": (
        "In brackets: where the true value lies, with 95% confidence. Seed: {seed}.",
    ),
    "A picture in the pack's folder, for the screens and the printed game.": (
        "A picture in the pack's folder, for the printed game.",
    ),
    "A saved game to continue.": ("A saved game to go on with.",),
    "Continue a saved game.": ("Go on with a saved game.",),
    "A saved game. Without it, you choose among the unfinished games.": (
        "A saved game. Without it, you choose among the unfinished.",
    ),
    'The game is saved. Continue it with: whodunnit resume "{file}"': (
        'The game is saved. Go on with: whodunnit resume "{file}"',
    ),
    "The games are saved. When you host again, everyone gets their seat back.": (
        "The games are saved. Host again, and everyone goes on in the same seat.",
    ),
    "When you enter a room, you may make a suggestion, but you don't have to.": (
        "When you enter a room, you may make a suggestion, but need not.",
    ),
    "Only the first player who holds one of the cards shows a card.": (
        "Only the first player who can, shows a card.",
    ),
    "Every player who holds one of the cards shows a card.": ("Every player who can, shows a card.",),
    "Everyone gets the same number of cards, and the rest are laid face up.": (
        "All get the same number of cards, and the rest are laid face up.",
    ),
    "Draw lots to see who begins.": ("Draw lots for who begins.",),
    "Where will you go?": ("Where do you go?",),
    "Name cards that you are unsure about. A player who holds one must show you.": (
        "Name cards that you wonder about. A player who holds one must show you.",
    ),
    "None of the others holds any of those cards. Any that you don't hold may be the answer!": (
        "None of the others holds any of those cards. What you don't hold may be the answer!",
    ),
    "It's me: show my cards": ("It is me: show my cards",),
    "What will you do?": ("What do you do?",),
    (
        "The game was stopped, since no player can ever reach a room: "
        "{pawns} stands in the way, and nobody moves that pawn."
    ): (
        "The game is stopped, since no player can ever reach a room: "
        "{pawns} stands in the way, and nobody moves that pawn.",
    ),
    "The game was stopped unsolved: bots that play alone have a limit of {count} rounds.": (
        "The game is stopped unsolved: bots that play alone have a limit of {count} rounds.",
    ),
    "Who is playing?": ("Who plays?",),
    "Everyone can watch. On your turn, press c to see your cards and notepad, and c again to hide them.": (
        "All may watch. On your turn, press c to see your cards and notepad, and c again to hide them.",
    ),
    "Continue": ("Go on",),
    (
        "A page opens in your browser, with a QR code. "
        "Put it on the TV, and everyone joins on their own phone. "
        "You need no app or internet, only the same Wi-Fi."
    ): (
        "A page opens in your browser, with a QR code. "
        "Put it on the TV, and everyone joins on their own phone. "
        "It takes no app or internet, only the same Wi-Fi.",
    ),
    "Continue a game": ("Go on with a game",),
    "What everyone has seen": ("What all have seen",),
    "Type the entry again, or press Enter to be asked.": (
        "Type the entry anew, or press Enter to be asked.",
    ),
    "Everyone can watch. On your turn, type “{notes}” to see your cards, and “{hide}” to hide them.": (
        "All may watch. On your turn, type “{notes}” to see your cards, and “{hide}” to hide them.",
    ),
    "No, that's enough": ("No, that will do",),
    "Put your cards away, so that everyone can watch.": ("Put your cards away, so that all can watch.",),
    "Who is leaving or coming back?": ("Who comes or goes?",),
    "Which house rule do you want to change?": ("Which house rule do you change?",),
    "Who is playing? Name them in turn order, with commas between.": (
        "Who plays? Name them in turn order, with commas between.",
    ),
    "Continue an unfinished game, or start a new one?": (
        "Go on with an unfinished game, or start a new one?",
    ),
    "Who is playing? Put commas between the names.": ("Who plays? Put commas between the names.",),
    "This needs the host's key, as “Authorization: Bearer KEY”.": (
        "This takes the host's key, as “Authorization: Bearer KEY”.",
    ),
    "This needs a seat's token, as “Authorization: Bearer TOKEN”.": (
        "This takes a seat's token, as “Authorization: Bearer TOKEN”.",
    ),
    "That tells you nothing new.": ("That changes nothing of what you know.",),
    "You must leave the room and come back before you can suggest there.": (
        "You must enter a room anew to make a suggestion there.",
    ),
    "Everything that can be deduced is filled in, with the odds.": (
        "All that follows is filled in, with the odds.",
    ),
    "Each player takes a pawn. All the pawns go on their start squares, even those that nobody plays.": (
        "Each player takes a pawn. All the pawns go on their start squares, also those that nobody plays.",
    ),
    "Spread the weapons over the rooms at random, one to a room as long as there are enough rooms.": (
        "Spread the weapons over the rooms at random, one to a room while there are rooms enough.",
    ),
    "Each player chooses a suspect to play.": ("Each player chooses one of the suspects to be.",),
    (
        "Take a notepad, and cross off your own cards: they can't be in the envelope. "
        "Don't let anyone see your cards or your notepad."
    ): (
        "Take a notepad, and cross off your own cards: they can't be in the envelope. "
        "Let nobody see your cards or your notepad.",
    ),
    "Going from one end to the other is one step.": (
        "From one end to the other is one step, as between any two squares that are side by side.",
    ),
    "Starting in a room doesn't count as entering it.": ("To start in a room is not to have entered it.",),
    "After a peek, the card goes back to its owner. Only the two of you know which it was.": (
        "A peek leaves the card in its hand. Only the two of you know which it was.",
    ),
    (
        "Whenever your pawn comes to such a place, even if a suggestion moved it there, you look at the "
        "cards there and put them back. Starting there doesn't count, and whoever is out may not look."
    ): (
        "Whenever your pawn comes to such a place, also by another's suggestion, you look at the cards "
        "there and put them back. Starting there doesn't count, and whoever is out may not look.",
    ),
    (
        "Hidden cards refute nothing. "
        "So a card that nobody can show may be hidden, rather than in the envelope."
    ): (
        "Hidden cards refute nothing. "
        "So a card that nobody can show may lie hidden, and not in the envelope.",
    ),
    (
        "Name the room where you stand, and one card of each other kind. You may name your own cards. "
        "The pawn and the weapon that you name move to the room, and stay there."
    ): (
        "Name the room where you stand, and any card of each other kind, your own too. "
        "The pawn and the weapon that you name move to the room, and stay there.",
    ),
    "Name one card of each kind. You may name your own cards.": (
        "Name any card of each kind, your own too.",
    ),
    (
        "A winner lays the cards from the envelope out for all to see. "
        "Whoever is wrong puts them back unseen, and says nothing about them."
    ): (
        "A winner lays the cards from the envelope out for all to see. "
        "Whoever is wrong puts them back unseen, and says nothing of them.",
    ),
    "If everyone is out, the case is unsolved.": ("If all are out, the case is unsolved.",),
    "A secret passage needs no luck with the dice.": ("A secret passage never fails.",),
    "Continue as {player} at table {code}": ("Go on as {player} at table {code}",),
    "The host starts the game when everyone is here.": ("The host starts the game when all are here.",),
    "No connection. If Whodunnit has stopped, run “whodunnit host” again.": (
        "No contact. If Whodunnit has stopped, run “whodunnit host” again.",
    ),
    "No connection to the host. Trying again …": ("No contact with the host. Trying again …",),
    "No connection. If Whodunnit has stopped, run “whodunnit workshop” again.": (
        "No contact. If Whodunnit has stopped, run “whodunnit workshop” again.",
    ),
    "A curly bracket here is not part of a placeholder. Remove it.": (
        "A curly bracket here is no part of a placeholder. Remove it.",
    ),
    "A line that can't be read is in the way. Fix that first, and try again.": (
        "A line that can't be read is in the way. Mend that first, and try again.",
    ),
    "Remove this": ("Take it away",),
    "A special square must be on the corridor. Paint a corridor there first.": (
        "A special square lies on the corridor. Paint a corridor there first.",
    ),
    "A start must be on the corridor, or in a room. Paint one there first.": (
        "A start lies on the corridor, or in a room. Paint one there first.",
    ),
    "The translation is in a file that must be fixed first.": (
        "The translation is in a file that must be mended first.",
    ),
    "These rooms are not in the legend, and are named after their letters: {names}.": (
        "These rooms are in no legend, and are named after their letters: {names}.",
    ),
    "These had no known colour, and have been given one: {names}.": (
        "These had no colour that is known, and have been given one: {names}.",
    ),
    "These are not in the legend, and became wall: {names}.": (
        "These are in no legend, and became wall: {names}.",
    ),
    "“{name}” is not a card, but can be entered, so it became a space.": (
        "“{name}” is no card, but can be entered, so it became a space.",
    ),
    "The letter {mark} is not in the legend, and is read as {other}.": (
        "The letter {mark} is in no legend, and is read as {other}.",
    ),
    "{folder} already exists. Choose a new name for the folder.": (
        "{folder} exists already. Choose a new name for the folder.",
    ),
    "Keep each name in curly brackets as it is, and move it to where your grammar needs it.": (
        "Keep each name in curly brackets as it is, and move it to where your grammar wants it.",
    ),
    "The ids of the category's cards, in the order that you want.": (
        "The ids of the category's cards, in the order that they are to have.",
    ),
    "What has happened, if it is not a murder.": ("What has happened, if it is no murder.",),
    "The port. The default is 1926, and 0 picks a free one.": (
        "The port. 1926 if you name none, and 0 picks a free one.",
    ),
    "The paper's size. The default is A4.": ("The paper's size. A4 if you name none.",),
    "How many games. The default is 200.": ("How many games. 200 if you name none.",),
    "How many cores to use. The default is all of them.": ("How many cores to use. All if you name none.",),
    "Make a pack from a home-made board: a CSV grid with text files beside it.": (
        "Make a pack of a home-made board: a CSV grid with text files beside it.",
    ),
    "Remove an installed pack.": ("Take an installed pack away.",),
    "{count} error. Fix it, and check again.": ("{count} error. Mend it, and check again.",),
    "The pack has been created. Open {file} in a text editor to make it your own.": (
        "The pack is made. Open {file} in a text editor to make it your own.",
    ),
    "Or continue in the browser: whodunnit workshop {name}": (
        "Or go on in the browser: whodunnit workshop {name}",
    ),
    "hidden_in has no effect until hidden_cards is set, under [rules] or as a house rule.": (
        "hidden_in says where, but no cards are hidden until a table, or [rules], sets hidden_cards.",
    ),
    "{file} is ready to share. Whoever gets it can add it with: whodunnit edition install {name}": (
        "{file} is ready to share. It is added with: whodunnit edition install {name}",
    ),
    "Saved {file}. Print it at 100%, not scaled to fit.": (
        "{file} is written. Print it at 100%, not scaled to fit.",
    ),
    "Laying out the pages …": ("Setting the pages …",),
    "The hands add up to {held} cards, but {dealt} are dealt. Fix the sizes.": (
        "The hands add up to {held} cards, but {dealt} are dealt. Mend the sizes.",
    ),
    (
        "The hands ({held}) and the hiding places ({count}) must have {total} cards in all. "
        "Fix “hand_sizes” or “hidden”."
    ): (
        "The hands ({held}) and the hiding places ({count}) must have {total} cards in all. "
        "Mend “hand_sizes” or “hidden”.",
    ),
    "Your hand's size is {size}, but it lists {held}. Fix one of them.": (
        "Your hand's size is {size}, but it lists {held}. Mend one of them.",
    ),
    "“{name}” must hide from 1 to {most} cards. Fix its number under “hidden”, or remove it.": (
        "“{name}” must hide from 1 to {most} cards. Mend its number under “hidden”, or remove it.",
    ),
    "With pipx or uv, reinstall Whodunnit as: {command}": (
        "With pipx or uv, install Whodunnit anew as: {command}",
    ),
    "The program is not translated into {language}, so only an edition's own texts are in that language.": (
        "The program has no {language}, so only an edition's own texts are in that language.",
    ),
    "{file}:{line}: This catalog can't be read. Fix the line, and save the file as UTF-8.": (
        "{file}:{line}: This catalog can't be read. Mend the line, and save the file as UTF-8.",
    ),
    "Cards can't be hidden in “{id}”, which is not a room.": (
        "Cards can't be hidden in “{id}”, which is no room.",
    ),
    (
        "This is a home-made board, not a pack. Turn it into one with: "
        "whodunnit edition import {name} {folder}"
    ): (
        "This is a home-made board, and no pack yet. Make a pack of it with: "
        "whodunnit edition import {name} {folder}",
    ),
    "“{name}” is not on the corridor. Remove it from there.": (
        "“{name}” lies off the corridor. Take it away from there.",
    ),
    "“{text}” is not a square.": ("“{text}” is no square.",),
    "“{name}” and “{other}” are on the same square. Paint it with the one that you want to keep.": (
        "“{name}” and “{other}” are on the same square. Paint it with the one that is to stay.",
    ),
    "The file is missing, so this is not a pack. Start one with “whodunnit edition new”.": (
        "The file is missing, so this is no pack. Start one with “whodunnit edition new”.",
    ),
    "The order names “{id}”, which is not a card of this kind.": (
        "The order names “{id}”, which is no card of this kind.",
    ),
    (
        "“{key}” is directly under [{heading}]. "
        "Give each entry a heading of its own, such as [{heading}.new], with its keys under it."
    ): (
        "“{key}” stands right under [{heading}]. "
        "Give each entry a heading of its own, such as [{heading}.new], with its keys under it.",
    ),
    "“{name}” is not a picture. Save it as PNG or JPEG.": (
        "“{name}” is no picture. Save it as PNG or JPEG.",
    ),
    "The picture “{name}” is damaged, so it is left out. Replace it with a good copy.": (
        "The picture “{name}” is damaged, and is left out. Save it anew.",
    ),
    "The check stops after {count} errors. Fix these, and check again.": (
        "The check stops after {count} errors. Mend these, and check again.",
    ),
    "This can't be read. Choose it again.": ("This can't be read. Choose it anew.",),
    "“{name}” starts on “{square}”, which is not a corridor square. Name one, such as {example}.": (
        "“{name}” starts on “{square}”, which is no corridor square. Name one, such as {example}.",
    ),
    (
        "The file “{file}” is not used. "
        "A translation goes in the folder “locales”, and is named after its language, like “en.po”."
    ): (
        "The file “{file}” is not used. "
        "A translation lies in the folder “locales”, and is named after its language, like “en.po”.",
    ),
    (
        "“{name}” is damaged, has a password, or is not an Excel workbook. "
        "Open it, and save it again as .xlsx without a password."
    ): (
        "“{name}” is damaged, has a password, or is no Excel workbook. "
        "Open it, and save it again as .xlsx without a password.",
    ),
    "The work was interrupted. Try again.": ("The work was broken off. Try again.",),
    "The work was interrupted. {reason}": ("The work was broken off. {reason}",),
    "This QR code has been used, or has expired. Ask for a new one in the workshop.": (
        "This QR code is used, or too old. Ask for a new one in the workshop.",
    ),
    "Fix entry {number}": ("Mend entry {number}",),
    "“{name}” is not a language. Use a short code, such as en, nb or de.": (
        "“{name}” is no language. Use a short code, such as en, nb or de.",
    ),
    "How many floors does the house have? The rooms that you named first go on the ground floor.": (
        "How many floors has the house? The rooms that you named first are on the lowest.",
    ),
    "{name} already exists. Replace it?": ("{name} is there already. Replace it?",),
    "{name} already exists, and is left as it is. Add --force to replace it.": (
        "{name} is there already, and is left as it is. Add --force to replace it.",
    ),
    "“{url}” is not a web address. Write it as https://example.org, with a path if you like.": (
        "“{url}” is no web address. Write it as https://example.org, with a path if you like.",
    ),
    "The request was interrupted. Send it again.": ("The request was broken off. Send it again.",),
    "“{address}” is not an IP address. Write one such as 127.0.0.1.": (
        "“{address}” is no IP address. Write one such as 127.0.0.1.",
    ),
    "Finally, give {names} a start each, on the corridor or in a room.": (
        "Last, give {names} a start each, on the corridor or in a room.",
    ),
    "Places without a card": ("Places that are no cards",),
    "Fix line {line}": ("Mend line {line}",),
    "Fix the errors first. Then the game can be tried, played, printed and shared.": (
        "Mend the errors first. Then the game can be tried, played, printed and shared.",
    ),
    "They didn't all fit on one floor, so the house has two.": (
        "One floor has no room for so many, so the house got two.",
    ),
    "This translation's file has an old encoding, so its letters can only be guessed at.": (
        "This translation's file is saved in an old way, so its letters can only be guessed at.",
    ),
    "Fix the translation's letters": ("Mend the translation's letters",),
    "{file} can't be read, so your choices are not remembered. Fix it, or delete it.": (
        "{file} can't be read, so your choices are not remembered. Mend it, or delete it.",
    ),
    "The cards under “hidden” number {count}, but the rule hidden_cards is {number}. Fix one of them.": (
        "The cards under “hidden” number {count}, but the rule hidden_cards is {number}. Mend one of them.",
    ),
    "{file} already exists. Continue it with “whodunnit resume {file}”, or choose another name.": (
        "{file} exists already. Go on with “whodunnit resume {file}”, or choose another name.",
    ),
    "Leave “{rule}” to chance, so that everyone has the same chance of a good place in the turn order.": (
        "Leave “{rule}” to chance, so that all are as likely to get a good turn.",
    ),
    "Some get more cards than others. The rule “{rule}” can fix that.": (
        "Some get more cards than others. The rule “{rule}” can mend that.",
    ),
    "Players rarely visit {room}. A nearer door or a secret passage would help.": (
        "Few come to {room}. A nearer door or a secret passage would help.",
    ),
    "Players rarely land on “{name}”. Put more such squares where people walk, or choose a better effect.": (
        "Few land on “{name}”. Put more such squares where people walk, or choose a better effect.",
    ),
    "The only clock is also the last, so the bots avoid the twists. Give it count = 3.": (
        "The only clock is also the last, so the bots shun the twists. Give it count = 3.",
    ),
    "The only clock is also the last, so the bots avoid the twists. Put three copies in the deck.": (
        "The only clock is also the last, so the bots shun the twists. Put three of it in the deck.",
    ),
    "Players rarely find the cards that are hidden {in_room}. Choose another place in hidden_in.": (
        "Few find the cards that are hidden {in_room}. Choose another place in hidden_in.",
    ),
    "Players rarely find the cards that are hidden {in_room}. Hide them somewhere else.": (
        "Few find the cards that are hidden {in_room}. Hide them somewhere else.",
    ),
    "If it is not a murder, say what has happened:": ("If it is no murder, say what has happened:",),
    "A line that begins with # is a comment. Remove the # to change a rule.": (
        "A line that begins with # is a comment. Take the # away to change a rule.",
    ),
    "A space is like a room, but has no card.": ("A space is like a room, but is no card.",),
    "Everything that you don't mention is inherited. Remove the # from the lines that you want.": (
        "All that you don't mention is inherited. Take the # away from the lines that you want.",
    ),
    "It is shown when the errors are fixed.": ("It is shown when the errors are mended.",),
    "Left to fix": ("Left to mend",),
    (
        "The current board will be removed, with its doors, passages and stairs. "
        "Undo brings it back until you close the workshop."
    ): (
        "The board that is here goes, with its doors, passages and stairs. "
        "Undo brings it back until you close the workshop.",
    ),
    "Drag over what you want to erase. Anything unpainted is wall.": (
        "Drag over what is to go. Where nothing is painted, there is wall.",
    ),
    "A hall or a garden that pawns can enter, but that can't be the scene of the crime.": (
        "A hall or a garden that pawns can enter, but where the crime was not done.",
    ),
    "What to keep when the picture is cropped": ("What the picture keeps",),
    "The rulebook is shown when the errors are fixed.": (
        "The rulebook is shown when the errors are mended.",
    ),
    "That was not saved, since Whodunnit did not answer.": (
        "That is not saved, since Whodunnit did not answer.",
    ),
    (
        "One name to a line, typed or pasted from a spreadsheet. "
        "Six suspects, six weapons and nine rooms make a good game. "
        "Leave a list empty to use the examples. You can change everything later."
    ): (
        "One name to a line, typed or pasted from a spreadsheet. "
        "Six suspects, six weapons and nine rooms make a good game. "
        "Leave a list empty to use the examples. All can be changed later.",
    ),
    "The closing scene, if everyone accuses wrongly.": ("The closing scene, if all accuse wrongly.",),
    "This sets the language of the sentences around your words. It doesn't translate them.": (
        "It says which sentences your words are put into, and translates nothing.",
    ),
    "Everything is translated": ("All is translated",),
    "Write the language's name, such as German or Deutsch.": (
        "Write the language's name, in your own language or in itself.",
    ),
    "Must be fixed": ("Must be mended",),
    (
        "Whodunnit itself is not translated into {language}. Your names and your story will be in "
        "{language}, and the game's own buttons and sentences in {spoken}."
    ): (
        "Whodunnit itself has no {language}. Your names and your story will be in {language}, and the "
        "game's own buttons and sentences in {spoken}.",
    ),
    (
        "Whodunnit itself is not translated into {language}. Your names and your story will be in "
        "{language}, but the game's own buttons, rules and sentences will be in another of the player's "
        "languages, or in English. So what you write under “In a sentence” is not used yet."
    ): (
        "Whodunnit itself has no {language}. Your names and your story will be in {language}, but the "
        "game's own buttons, rules and sentences will be in another of the player's languages, or in "
        "English. So what you write under “In a sentence” is not used yet.",
    ),
    "The file is left as it is until this is fixed. You can also remove the translation, and start again.": (
        "The file is left as it is until this is mended. "
        "You can also remove the translation, and start again.",
    ),
    "A twist is a card that is drawn when a walk ends on a special square. Twists are optional.": (
        "A twist is a card that is drawn when a walk ends on a special square. "
        "A game does well without them too.",
    ),
    "A sentence or two. The effect is added to the card for you.": (
        "A sentence or two. The card adds what it does by itself.",
    ),
    "Bots play many games in under half a minute, to see if everyone has the same chance.": (
        "Bots play many games in under half a minute, to see if all have the same chance.",
    ),
    "The photos are made smaller, and their GPS positions are removed.": (
        "The photos are made smaller, and go without their GPS position.",
    ),
    "e.g. {sample}": ("such as: {sample}",),
    "A new special square": ("A new kind",),
    "{player} had seen enough on turn {turn}.": ("{player} could first have known on turn {turn}.",),
    (
        "It is a gamble, but a rival may win if you wait. "
        "Your notes and the others' questions put the chance at about {chance}."
    ): ("Going by what the others ask, too, the chance is about {chance}. A rival may win if you wait.",),
    "It is too early to accuse: the chance of guessing right is about {chance}.": (
        "Even going by what the others ask, your best guess has only about {chance}.",
    ),
    "With this roll, that is where you have the most to gain.": (
        "It is on the way to {room}, where you have the most to gain.",
    ),
    "You hold {cards} yourself, so the answer must be about {other_cards}.": (
        "Nobody can show you your own cards, so the answer must be about the others.",
    ),
}
