#include "dice/log_words.h"

enum { NUMBERED = SENSE_FILLER << 1, STRANGE = SENSE_FILLER << 2 };

/* In lists of totals and of months, a word's place is its number. */
static const struct {
    unsigned senses;
    const char *words;
} WORDS[] = {
    {SENSE_SPOKEN | SENSE_EVERYDAY, "- two three four five six seven eight nine ten eleven twelve"},
    {SENSE_SPOKEN, "- aces acedeuce - fever - - eighter niner - yo boxcars"},
    {SENSE_SPOKEN, "- snakeeyes - - - - - - nina - yoleven midnight"},
    {SENSE_OUT | SENSE_EVERYDAY, "out so"},
    {SENSE_OUT, "pso sevenout sevened"},
    {SENSE_CALL, "winner loser set off hard easy way hardway natural comeout line away and then "
                 "the a an roll rolled again finally nice wow yes ugh ouch damn oops new front "
                 "center no am pm"},
    {SENSE_OUTCOME, "win wins won lose loses lost loss w l point pt made hit on pass come field "
                    "established"},
    {SENSE_LABEL, "shooter hand session table game round day night trip turn player page week part "
                  "no seat die series visit practice test attempt"},
    {SENSE_MEASURE,
     "bet bets wager stake odds bank bankroll balance rack won loss lost up down net "
     "profit gain payout paid return amount cash money chips buyin min minimum max maximum limit "
     "length duration minutes hours points players shooters hands age price cost tip per "
     "qty quantity size streak temp temperature rating wins losses"},
    {SENSE_UNIT, "rolls throws tosses shooters hands sevens points players people dollar dollars "
                 "bucks units minute minutes min mins hour hours hr hrs days nights sessions"},
    {SENSE_SUMMARY, SUMMARY_WORDS},
    {SENSE_CLOCK, "am pm noon oclock"},
    {SENSE_WEEKDAY, "mon tue tues wed thu thur thurs fri sat sun monday tuesday wednesday thursday "
                    "friday saturday sunday date"},
    /* A spreadsheet names the month in its user's language, and a face is at most June. */
    {SENSE_MONTH, "jan feb mar apr may jun jul aug sep oct nov dec"},
    {SENSE_MONTH, "january february march april - june july august september october november "
                  "december"},
    {SENSE_MONTH, "ene fev mrz abr mai juin - - sept"},
    {SENSE_MONTH, "janv f\xC3\xA9vr mars avr mei giu"},
    {SENSE_MONTH, "gen - m\xC3\xA4r - mag"},
    {SENSE_MONTH, "- - mrt"},
    {SENSE_NOTES, "# $ % nr n id idx index seq row line name casino time timestamp date note notes "
                  "comment comments remark remarks point pt puck phase win running cumulative flag "
                  "event set since previous prev last rollno rollid"},
    {SENSE_FREQUENCY, "count counts frequency freq times occurrences observed expected tally"},
    {SENSE_DIE, "die d face cube dado wurfel w\xC3\xBCrfel wuerfel d\xC3\xA9 diea dieb dieone "
                "dietwo firstdie seconddie reddie leftdie rightdie"},
    {SENSE_DICE, "dice faces pair combo combination pips"},
    {SENSE_WHICH, "a b one two first second st nd left right red green blue white black low high "
                  "lo hi lower higher"},
    {SENSE_TOTAL, "total totals tot sum summe suma somme dicetotal rolltotal dicesum"},
    {SENSE_ROLL, "roll rolls rolled throw throws thrown toss tosses result results outcome number "
                 "numbers num value score diceroll rollnumber rollnum wurf"},
    {SENSE_FILLER, "of the both"}};

Meaning meaning_of(Span word) {
    Meaning meaning = {0};
    for (int i = 0; i < COUNT_OF(WORDS) && !span_is(word, "-"); i++) {
        int place = word_place(word, WORDS[i].words);
        if (place)
            meaning.senses |= WORDS[i].senses;
        if (place && WORDS[i].senses & (SENSE_SPOKEN | SENSE_MONTH | SENSE_OUT))
            meaning.number = WORDS[i].senses & SENSE_OUT ? 7 : place;
    }
    return meaning;
}

static bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
static bool is_wordy(char c) { return is_letter(c) || (c & 0x80); }

/* Parts "roll_no", "Die1" and "RollNumber" alike. */
static unsigned take_senses(Span *text) {
    const char *at = text->start;
    size_t length = 1;
    while (length < text->length && is_wordy(*at) && is_wordy(at[length]) &&
           (!is_capital(at[length]) || is_capital(at[length - 1])))
        length++;
    *text = (Span){at + length, text->length - length};
    if (is_digit(*at))
        return NUMBERED;
    unsigned senses = meaning_of((Span){at, length}).senses;
    if (senses & SENSE_DIE)
        return SENSE_DIE;
    bool known = senses >= SENSE_NOTES || senses & (SENSE_LABEL | SENSE_MEASURE);
    return known || !is_wordy(*at) ? senses : STRANGE;
}

Heading heading_of(Span text) {
    const size_t longest = 60;
    unsigned senses = 0;
    if (text.length > longest)
        return HEADING_UNKNOWN;
    if (text.length >= 2 && lower_case(*text.start) == 'r' && is_digit(text.start[1]))
        return HEADING_NTH_ROLL;
    while (text.length > 0 && !(senses && (*text.start == '(' || *text.start == '[')))
        senses |= take_senses(&text);
    if (senses & (SENSE_DIE | SENSE_DICE) && senses & NUMBERED && !(senses & STRANGE))
        return HEADING_DIE; /* even "Die #1" */
    if (senses & SENSE_MEASURE)
        return HEADING_MEASURE;
    if (senses & SENSE_LABEL && senses & (NUMBERED | STRANGE | SENSE_WHICH))
        return HEADING_UNKNOWN; /* "Shooter 2", over that shooter's rolls */
    if (senses & (SENSE_LABEL | SENSE_NOTES))
        return HEADING_OTHER;
    if (senses & SENSE_FREQUENCY)
        return senses & SENSE_ROLL ? HEADING_MEASURE : HEADING_FREQUENCY;
    if (senses & STRANGE)
        return HEADING_UNKNOWN;
    if (senses & SENSE_TOTAL)
        return HEADING_TOTAL;
    if (senses & SENSE_ROLL && senses & (NUMBERED | SENSE_WHICH))
        return HEADING_NTH_ROLL;
    if (senses & (SENSE_DIE | SENSE_WHICH))
        return HEADING_DIE;
    return senses & (SENSE_DICE | SENSE_ROLL) ? HEADING_ROLL : HEADING_UNKNOWN;
}
