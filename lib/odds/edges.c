#include "odds/edges.h"

#include "rules/betting.h"
#include "rules/settle.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* So many units need no rounding for a vig, for pays and multiples in hundredths, or for odds
     * laid at 6 to 3, 4 or 5. */
    FINE_UNITS = 6000,
    ANY_POINT = 6, /* where the puck is held for a bet that pays it no heed */
    PAYS_LISTED = 3
};

typedef struct {
    House house; /* with a chip of one cent */
    Offer offer;
    Cents stake;
} Trial;

static bool is_on_the_line(Bet bet) { return bet.kind <= BET_ODDS_DONTPASS; }

/* A standing's spot is the puck for these bets, and for others the bet's own number. Every other
 * bet is followed with a point on, which keeps it working. */
static bool follows_puck(Bet bet) {
    return is_on_the_line(bet) || BET_KINDS[bet.kind].opening == OPEN_NEW_SHOOTER;
}

static bool travels(Bet bet) { return bet_is(bet, IS_FLAT) && !is_on_the_line(bet); }

static Cents most_odds(const Trial *trial, const Table *table) {
    return table_limits(table, &trial->house, bet_odds(trial->offer.bet)).most;
}

/* Answers the bet, as it stands. */
static Bet lay_out(const Trial *trial, Standing standing, Table *table) {
    Bet bet = bet_spot(trial->offer.bet);
    table_open(table, 0);
    table->point = follows_puck(bet) ? standing.spot : ANY_POINT;
    if (travels(bet))
        bet.number = (uint8_t)standing.spot;
    if (bet_is(bet, IS_ODDS))
        table_place(table, &trial->house, bet_flat(bet), trial->stake);
    table_place(table, &trial->house, bet, trial->stake);
    table->wagers[0].progress = (uint16_t)standing.stage;
    if (trial->offer.with_odds)
        table_place(table, &trial->house, bet_odds(bet), most_odds(trial, table));
    return bet;
}

static ChainStep roll_once(const void *context, Standing from, Roll roll) {
    const Trial *trial = context;
    Table table;
    Outcome outcome;
    Fault unused; /* the stake is small, and the roll has faces */
    Bet bet = lay_out(trial, from, &table);
    table_roll(&table, &trial->house, roll, &outcome, &unused);
    for (const Event *event = outcome.events; event < outcome.events + outcome.count; event++) {
        if (!event_decides(event) || !bet_equal(event->bet, bet))
            continue;
        ChainEnding ending = {outcome.change, outcome.wagered, event->pay, 0};
        if (bet_is(bet, IS_ODDS)) /* less the flat bet that it needs */
            ending = (ChainEnding){event->change, event->stake, event->pay, 0};
        return (ChainStep){.ends = true, .ending = ending};
    }
    const Wager *wager = &table.wagers[0];
    Standing next = {wager->progress, follows_puck(bet) ? table.point : 0};
    if (travels(bet))
        next.spot = wager->bet.number;
    return (ChainStep){.next = next};
}

/* What comes with a stake and may be rounded: the odds on a point, or else the vig. */
static Cents extra(Trial trial, Cents stake, int point) {
    if (!trial.offer.with_odds)
        return bet_vig(&trial.house, trial.offer.bet, stake);
    Table table;
    trial.stake = stake;
    return table_stake(&table, bet_odds(lay_out(&trial, (Standing){0, point}, &table)));
}

static bool needs_rounding(const Trial *trial, Cents stake) {
    for (int point = 2; point <= 12; point++) {
        if (!is_point_number(point, trial->house.crapless))
            continue;
        Cents amount = extra(*trial, stake, point);
        if (amount * trial->stake != extra(*trial, trial->stake, point) * stake)
            return true;
        if (trial->offer.with_odds &&
            amount % bet_unit(&trial->house, bet_odds(trial->offer.bet), point, 1) != 0)
            return true;
    }
    return false;
}

static int64_t unit_in_chips(const Trial *trial) {
    int64_t step = trial->stake / FINE_UNITS;
    int64_t chips = step;
    while (chips < trial->stake && needs_rounding(trial, chips))
        chips += step;
    return chips;
}

static Label pay_text(Pay pay) {
    return label_of("%lld:%lld", (long long)pay.win, (long long)pay.stake);
}

/* The endings are in order, so the wins come first. */
static Label list_pays(const Edge *edge) {
    const ChainEnding *endings = edge->chain.endings;
    int wins = 0;
    while (wins < edge->chain.count && endings[wins].change > 0)
        wins++;
    if (wins == 0)
        return label_of("nothing");
    Label pays = pay_text(endings[wins - 1].pay);
    if (edge->offer.with_odds)
        return label_of("%s + odds", pays.text);
    if (wins > PAYS_LISTED)
        return label_of("%s to %s", pays.text, pay_text(endings[0].pay).text);
    for (int i = wins - 2; i >= 0; i--)
        pays = label_of("%s, %s", pays.text, pay_text(endings[i].pay).text);
    return pays;
}

static int best_first(const void *a, const void *b) {
    Cents first = ((const ChainEnding *)a)->change;
    Cents second = ((const ChainEnding *)b)->change;
    return (first < second) - (first > second);
}

static void work_out_figures(Edge *edge) {
    const Chain *chain = &edge->chain;
    double mean = 0; /* in stakes */
    double square = 0;
    double put_up = 0;
    for (const ChainEnding *ending = chain->endings; ending < chain->endings + chain->count;
         ending++) {
        double result = (double)ending->change / (double)edge->measured_at;
        edge->win += ending->change > 0 ? ending->chance : 0;
        edge->push += ending->change == 0 ? ending->chance : 0;
        mean += ending->chance * result;
        square += ending->chance * result * result;
        put_up += ending->chance * (double)ending->put_up / (double)edge->measured_at;
    }
    edge->sd = chain->ends ? sqrt(fmax(square - mean * mean, 0)) : (double)NAN;
    edge->edge_per_roll = chain->edge.value / chain->rolls.value;
    edge->cost_per_hour =
        edge->edge_per_roll * put_up * ROLLS_PER_HOUR * (double)edge->stake / DOLLAR;
}

static Cents least_stake(const House *house, Bet bet) {
    Table empty;
    table_open(&empty, 0);
    return table_limits(&empty, house, bet).least;
}

bool edge_of(const House *house, Offer offer, const Bias *bias, Edge *edge, Fault *fault) {
    Bet bet = bet_spot(offer.bet);
    offer.point = is_on_the_line(bet) ? offer.point : 0;
    if (bet_is(bet, IS_ODDS) && bet_point(bet, offer.point) == 0)
        return REFUSE(fault, "what odds pay depends on the point, and there is none");
    Trial trial = {*house, offer, bet_unit(house, bet, offer.point, FINE_UNITS)};
    trial.house.chip = 1;
    *edge = (Edge){.offer = offer, .measured_at = trial.stake};
    if (!chain_follow(roll_once, &trial, travels(bet) ? bet.number : offer.point, bias,
                      &edge->chain))
        return OUT_OF_MEMORY(fault);
    qsort(edge->chain.endings, (size_t)edge->chain.count, sizeof(ChainEnding), best_first);
    edge->pays = list_pays(edge);
    edge->unit = unit_in_chips(&trial) * house->chip;
    edge->stake = round_up_to(least_stake(house, bet), edge->unit);
    work_out_figures(edge);
    return true;
}

static bool is_listed(const Offer *offers, int count, Bet bet) {
    for (int i = 0; i < count; i++)
        if (bet_equal(offers[i].bet, bet))
            return true;
    return false;
}

int list_offers(const House *house, const Bet *bets, int count, Offer offers[OFFER_LIMIT]) {
    int listed = 0;
    for (int i = 0; i < count; i++) {
        Bet bet = travels(bets[i]) ? bet_of(bets[i].kind, 0) : bets[i];
        if (is_listed(offers, listed, bet))
            continue;
        if (is_on_the_line(bet) && bet_is(bet, IS_ODDS)) {
            for (int point = 2; point <= 12; point++)
                if (is_point_number(point, house->crapless))
                    offers[listed++] = (Offer){.bet = bet, .point = point};
            continue;
        }
        offers[listed++] = (Offer){.bet = bet};
        if (is_on_the_line(bet))
            offers[listed++] = (Offer){.bet = bet, .with_odds = true};
    }
    return listed;
}

Label offer_name(Offer offer) {
    return label_of("%s%s", bet_name(offer.bet).text, offer.with_odds ? " with odds" : "");
}
