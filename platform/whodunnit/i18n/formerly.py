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
}
