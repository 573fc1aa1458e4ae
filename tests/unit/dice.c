/* Seeded dice: the vectors of docs/seeded-dice.md, which a separate program worked out from the
 * text of that page, and that the rolls are uniform and independent. */
#include "support/test.h"

enum { PAIRS = OUTCOMES * OUTCOMES };

static Roll roll_at(const Dice *dice, uint64_t index) {
    Roll roll;
    REQUIRE(dice_roll(dice, index, &roll));
    return roll;
}

static void check_rolls(Dice dice, uint64_t first, const char *wanted) {
    for (size_t i = 0; i < ROLLS_PER_WORD; i++) {
        assert_memory_equal(roll_text(roll_at(&dice, first + i)).text, wanted + 4 * i, 3);
        uint8_t outcome = (uint8_t)(dice_outcomes(&dice, first / ROLLS_PER_WORD) >> 8 * i);
        assert_memory_equal(roll_text(roll_of_outcome(outcome)).text, wanted + 4 * i, 3);
    }
}

TEST(the_generator_is_splitmix64) {
    assert_int_equal(splitmix64(1234567, 1), UINT64_C(6457827717110365317));
    assert_int_equal(splitmix64(1234567, 2), UINT64_C(3203168211198807973));
    assert_int_equal(splitmix64(1234567, 3), UINT64_C(9817491932198370423));
}

TEST(fair_dice_match_the_vectors) {
    check_rolls(dice_seeded(0, 1, NULL), 0, "2-3 1-1 3-6 6-4 1-5 6-6 5-4 4-5");
    check_rolls(dice_seeded(1, 1, NULL), 0, "3-4 3-3 4-5 1-1 5-1 6-5 5-5 4-1");
    check_rolls(dice_seeded(1, 1, NULL), 8, "4-1 4-3 1-3 4-5 6-5 6-6 3-3 5-4");
    check_rolls(dice_seeded(1, 1, NULL), 151552, "4-3 1-1 2-3 3-6 4-6 2-2 1-3 3-2"); /* redrawn */
    check_rolls(dice_seeded(1, 2, NULL), 0, "1-4 3-5 6-4 3-6 4-5 3-1 2-3 1-3");
    check_rolls(dice_seeded(UINT64_MAX, 1000000000000, NULL), 1000000,
                "5-3 1-3 4-1 6-3 4-2 2-2 2-4 2-2");
}

TEST(loaded_dice_match_the_vector) {
    Bias bias;
    for (int outcome = 0; outcome < OUTCOMES; outcome++)
        bias.weight[outcome] = (uint64_t)outcome + 1;
    check_rolls(dice_seeded(1, 1, &bias), 0, "5-6 6-6 4-6 6-3 4-4 6-4 6-3 4-2");
}

TEST(given_dice_run_out) {
    const Roll rolls[] = {roll_of(6, 1), roll_of_total(9)};
    Dice dice = dice_given(rolls, 2);
    Roll roll;
    assert_string_equal(roll_text(roll_at(&dice, 0)).text, "6-1");
    assert_string_equal(roll_text(roll_at(&dice, 1)).text, "9");
    assert_false(dice_roll(&dice, 2, &roll));
}

/* Where a roll is: its seed, its session and its index. */
typedef struct {
    uint64_t seed, session, index;
} Place;

static int outcome_at(Place place) {
    Dice dice = dice_seeded(place.seed, place.session, NULL);
    Roll roll = roll_at(&dice, place.index);
    return 6 * (roll.die1 - 1) + roll.die2 - 1;
}

/* Two rolls are uniform and independent if all 1,296 pairs are equally likely. Chi-square then has
 * mean 1,295 and standard deviation 50.9. */
static void check_independent(Place apart) {
    enum { EACH = 100 };
    int counts[PAIRS] = {0};
    for (uint64_t i = 0; i < (uint64_t)EACH * PAIRS; i++) {
        Place one = {2 * (i % 10), 1 + 2 * (i / 10 % 10), 17 * (i / 100)};
        Place other = {one.seed + apart.seed, one.session + apart.session, one.index + apart.index};
        counts[outcome_at(one) * OUTCOMES + outcome_at(other)]++;
    }
    double chi_square = 0;
    for (int pair = 0; pair < PAIRS; pair++)
        chi_square += (double)(counts[pair] - EACH) * (counts[pair] - EACH) / EACH;
    assert_near(chi_square, PAIRS - 1, 4 * 50.9);
}

TEST(rolls_are_uniform_and_independent) {
    for (uint64_t lag = 1; lag <= ROLLS_PER_WORD; lag++)
        check_independent((Place){.index = lag});
    check_independent((Place){.session = 1});
    check_independent((Place){.seed = 1});
}
