/* The menu game. */
#include "cli/terminal.h"
#include "commands/commands.h"
#include "input/dice_source.h"
#include "input/line.h"
#include "report/game_rules.h"
#include "rules/line.h"

typedef enum { GAME_WON, GAME_LOST, GAME_QUIT, GAME_OUT_OF_DICE } GameEnd;

/* Reads one answer. Gives its letter in lower case, '?' if it is not one letter, and 'q' when there
 * will be no more answers. */
static char read_letter(void) {
    Line line;
    if (!line_read(&line))
        return 'q';
    return (char)(line.length == 1 ? lower_case(line.text[0]) : '?');
}

/* Gives 'p', 'r' or 'q'. */
static char ask_for_choice(void) {
    printf("\nPlease make a choice of the following\n"
           "P------Play craps\n"
           "R-----See rules\n"
           "Q-----Quit game\n");
    for (;;) {
        printf("\nchoice>");
        char choice = read_letter();
        if (choice == 'p' || choice == 'r' || choice == 'q')
            return choice;
        printf("Please type one letter: P, R or Q.\n");
    }
}

/* Gives false if the player would rather quit. */
static bool ask_to_roll(void) {
    for (;;) {
        printf("\nIf you would like to roll now please input y\n");
        char answer = read_letter();
        if (answer == 'y' || answer == 'q')
            return answer == 'y';
        printf("Please type y to roll, or q to quit.\n");
    }
}

static void show_roll(Roll roll) {
    if (roll_has_faces(roll))
        printf("\nyou rolled a %d and a %d = %d\n", roll.die1, roll.die2, roll.total);
    else
        printf("\nyou rolled a total of %d\n", roll.total);
}

static GameEnd play_game(DiceSource *dice_source) {
    int point = 0;
    for (;;) {
        Roll roll;
        if (!ask_to_roll())
            return GAME_QUIT;
        if (!dice_source_toss(dice_source, &roll))
            return GAME_OUT_OF_DICE;
        show_roll(roll);

        Throw throw = line_throw(point, roll.total, false);
        if (throw_wins(throw)) {
            printf("Hurray you won\n");
            return GAME_WON;
        }
        if (throw_loses(throw)) {
            printf("Sorry you lose\n");
            return GAME_LOST;
        }
        if (throw == THROW_POINT_SET) {
            point = roll.total;
            printf("your point to roll is %d\n", point);
        }
    }
}

static void show_tally(long wins, long losses) {
    const char *games = wins == 1 ? "game" : "games";
    if (wins > losses)
        printf("\nHurray you won %ld %s and lost %ld.\n", wins, games, losses);
    else if (wins < losses)
        printf("\nToo bad you only won %ld %s and lost %ld.\n", wins, games, losses);
    else if (wins == 1)
        printf("\nWow, you just broke even with 1 win and 1 loss.\n");
    else
        printf("\nWow, you just broke even with %ld wins and %ld losses.\n", wins, losses);
}

static Status run_menu(DiceSource *dice_source) {
    long wins = 0;
    long losses = 0;
    GameEnd end = GAME_WON;
    while (end == GAME_WON || end == GAME_LOST) {
        char choice = ask_for_choice();
        if (choice == 'r') {
            printf("\n");
            print_game_rules();
            continue;
        }
        end = choice == 'p' ? play_game(dice_source) : GAME_QUIT;
        if (end == GAME_WON)
            wins++;
        if (end == GAME_LOST)
            losses++;
    }
    show_tally(wins, losses);
    if (end == GAME_OUT_OF_DICE)
        return STATUS_BAD_INPUT;
    return interrupted() ? STATUS_INTERRUPTED : STATUS_OK;
}

static Status run(const Args *args) {
    DiceSource dice_source;
    Status status = dice_source_open(args, &dice_source);
    if (status != STATUS_OK)
        return status;
    interrupt_catch();
    printf("Welcome to craps!\n");
    status = run_menu(&dice_source);
    if (dice_source.tossed > 0)
        dice_source_show_seed(&dice_source);
    dice_source_close(&dice_source);
    return status;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "",
    .summary = "the menu game (also plain 'craps')",
    .about = "Play games of craps from a menu, with no bets, and get the tally when you quit.\n",
    .examples = "craps\n"
                "craps play --seed 7\n",
    .options = {DICE_OPTIONS},
    .run = run,
};
