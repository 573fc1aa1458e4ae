#include "explain/glossary.h"

#include <string.h>

const GlossaryEntry GLOSSARY[] = {
    {"shooter", "hand new-shooter",
     "The shooter is the player who throws the dice, and keeps them until a seven-out. All of "
     "those rolls are one hand."},
    {"come-out", "comeout coming-out come-out-roll",
     "The come-out is a game's first throw, made while there is no point. It either decides the "
     "pass and don't pass bets or sets the point."},
    {"point", "puck points",
     "The point is the total that the shooter must roll again before a 7, once the come-out has "
     "set it. The puck marks it on the table, and shows OFF when there is none."},
    {"seven-out", "sevenout line-away",
     "A seven-out is a 7 rolled while a point is on. The pass bet loses, and the dice go to a new "
     "shooter."},
    {"flat", "flat-bet",
     "A flat bet is a pass, come, don't pass or don't come bet itself, as against the odds that "
     "may go behind it."},
    {"contract", "",
     "A pass or come bet that has its number is a contract: it stays until it wins or loses."},
    {"working", "on off no-action",
     "A bet is working when the next roll counts for it. One that is off can neither win nor "
     "lose. At the table 'on', 'off' and 'auto' change that for odds and for bets that stay up."},
    {"push", "tie standoff",
     "A push is a tie: the bet neither wins nor loses, and the stake is still yours."},
    {"vig", "commission vigorish juice",
     "The vig is the house's commission: 5% of a buy bet's stake, or of a lay bet's win. It rounds "
     "down to a chip, but is at least one chip and at most the win."},
    {"edge", "house-edge",
     "The house edge is the share of a bet that is lost on average: at 1.41%, $1.41 of every $100 "
     "bet. No betting system turns it into a gain."},
    {"unit", "units proper proper-unit",
     "A bet's proper unit is the least stake at which nothing is rounded. Place 6 pays 7:6, so it "
     "is bet in sixes: with $1 chips, $12 wins $14 but $10 wins only $11."},
    {"press", "press-it pressure power-press regress regression ladder",
     "To press a bet is to add to it, often out of a win. 'press 6' doubles it, as a dealer does, "
     "and 'press 6 1 unit' adds a unit. To regress is to lower it: 'place 6 12'. Neither changes "
     "its edge."},
    {"inside", "outside",
     "The inside numbers are 5, 6, 8 and 9, and the outside ones 4, 5, 9 and 10. '44 inside' "
     "splits $44 among them in proper units; 'place inside 10' puts $10 on each."},
    {"hedge", "",
     "A hedge is a bet that wins when another loses. It evens out the swings, and adds its own "
     "edge to the cost."},
    {"rack", "rail", "The rack holds your chips that are not on a bet."},
    {"across", "box-numbers box",
     "The box numbers are those that can be a point: 4, 5, 6, 8, 9 and 10. To bet across is to "
     "place them all: '32 across' is $5 on each, and $6 on the 6 and 8."},
    {"parlay", "let-it-ride",
     "To parlay is to add the whole of a win to its bet: $1 on hard 8 wins $9, and 'parlay hard 8' "
     "makes it $10. The edge then applies to the larger bet."},
    {"same-bet", "collect hit",
     "A hit is a win on a bet that stays up. Tell the dealer 'same bet' to collect the win and "
     "leave the bet as it is."},
    {"take-down", "take down take-me-down take-it-down",
     "To take a bet down is to put it back in your rack: 'take place 6'. Only a contract, or a "
     "bonus bet under way, cannot come down."},
    {"natural", "front-line-winner",
     "A natural is a 7 or 11 on the come-out. It wins the pass bet at once."},
    {"easy-way", "easy soft",
     "A 4, 6, 8 or 10 comes the easy way when its two faces differ, and the hard way when they are "
     "a pair."},
    {"even-money", "",
     "Even money is a pay of 1:1: a $10 bet wins $10, and the stake is still yours."},
    {"true-odds", "free-odds fair-odds lay-odds take-odds",
     "True odds pay what the dice deserve, and leave the house no edge: 2:1 on 4 and 10, 3:2 on 5 "
     "and 9, 6:5 on 6 and 8."},
    {"dark-side", "wrong-way right-way wrong-bettor right-bettor",
     "The right way bets with the shooter, on pass and come. The wrong way, or dark side, bets on "
     "the 7 with don't pass, don't come and lay bets. Their edges are nearly the same."},
    {"proposition", "prop props centre center prop-bet",
     "Propositions are the bets in the centre of the table: the hardways and the one-roll bets. "
     "The stickman places them for you, and most cost over 9%."},
    {"still-up", "left-up up-to-win",
     "Dealers leave a winning centre bet up. They rebuild any parts that lost out of the win, hand "
     "you the rest and say 'still up'. Ask, and it comes down."},
    {"stickman", "stick stickperson",
     "The stickman moves the dice with a stick, calls each roll and books the centre bets."},
    {"dealer", "base-dealer boxman boxperson crew",
     "A dealer at each end makes change, pays, and sets your place bets, come odds and the like. "
     "The boxman sits between them, and watches the money."},
    {"buy-in", "change change-only rebuy",
     "To buy in, lay your cash on the felt between rolls and say 'change'. Dealers may take "
     "nothing from your hand. A rebuy is more of the same, and is not profit."},
    {"colour-up", "color-up colour color colour-in color-in cash-out",
     "To colour up is to swap your chips for a few large ones as you leave. Put them down between "
     "rolls and say 'colour'."},
    {"toke", "tip two-way",
     "A toke is a tip, often given as a bet for the dealers. A two-way bet is half theirs and half "
     "yours."},
    {"dice-are-out", "hands-up no-roll late-bet",
     "'Dice are out' means that the shooter has them: make no more bets, and keep your hands "
     "clear. 'No roll' voids a throw, as when a die leaves the table."},
    {"hot", "cold choppy streak due",
     "A table is called hot after long hands, cold after short ones and choppy in between. Those "
     "are stories about the past: no number is ever due, and each roll has the same chances."},
    {"bankroll", "stop-loss",
     "Your bankroll is the money that you bring to play with. A stop-loss is how much of it you "
     "will lose before you leave. It limits a loss, and leaves the edge as it is."},
    {"comp", "comps theo rating",
     "Comps are a casino's gifts to players. They are a share of your theo: what it expects you to "
     "lose, from your average bet and your hours."},
    {"layout", "felt",
     "The layout, or felt, is the cloth on which the bets are painted. Your layout is the bets "
     "that you have up."},
};
const int GLOSSARY_COUNT = COUNT_OF(GLOSSARY);

const GlossaryEntry *glossary_find(Span word) {
    Label joined = span_label(span_trim(word));
    for (char *space; (space = strchr(joined.text, ' '));)
        *space = '-';
    Span said = span_of(joined.text);
    for (const GlossaryEntry *entry = GLOSSARY; entry < GLOSSARY + GLOSSARY_COUNT; entry++)
        if (span_is(said, entry->word) || word_place(said, entry->others))
            return entry;
    return NULL;
}
