/* The numbers that reports quote about a row, each with how well it is known, and their text. */
#ifndef REPORT_LAB_FIGURES_H
#define REPORT_LAB_FIGURES_H

#include "study/study.h"

#include <math.h>

typedef enum {
    FORM_AVERAGE, /* dollars, signed, to the cent */
    FORM_PROFIT,  /* dollars, signed, with cents only if there are some */
    FORM_AMOUNT,  /* the same with no sign */
    FORM_ROUGH,   /* the same for an average, whose cents say nothing unless it is small */
    FORM_CHANCE,
    FORM_EDGE,
    FORM_ROLLS,
    FORM_HOURS
} FigureForm;

typedef struct {
    FigureForm form;
    double value;  /* NAN where the question has no answer */
    double margin; /* half a 95% interval; NAN where nothing was sampled */
    bool exact;
    double residual; /* an exact chance may be up to this much more */
} Figure;

typedef enum {
    MEASURE_BANKROLL,
    MEASURE_MEAN,
    MEASURE_DIFFERENCE,
    MEASURE_SD,
    MEASURE_AHEAD,
    MEASURE_BROKE,
    MEASURE_GOAL,
    MEASURE_WIN,
    MEASURE_ROLLS,
    MEASURE_BROKE_AFTER,
    MEASURE_WAGERED,
    MEASURE_EDGE,
    MEASURE_DIP,
    /* The order is that of the CSV's columns, which other columns part here. */
    MEASURE_EXPECTED,
    MEASURE_EXPECTED_DIFFERENCE,
    MEASURE_EXPECTED_EDGE,
    MEASURE_HOURS,
    MEASURE_PER_HOUR,
    MEASURE_EXPECTED_PER_HOUR,
    MEASURE_COMPS,
    MEASURE_AT_RISK,
    /* Of a trip. */
    MEASURE_TRIP_MEAN,
    MEASURE_TRIP_EXPECTED,
    MEASURE_TRIP_SD,
    MEASURE_TRIP_AHEAD,
    MEASURE_EVERY_NIGHT,
    MEASURE_BRING,
    /* Percentiles, which data gives in another form. */
    MEASURE_BAD,
    MEASURE_MEDIAN,
    MEASURE_GOOD,
    MEASURES
} Measure;

/* "p_ahead": the name in JSON and CSV. */
const char *measure_key(Measure measure);

Figure figure_of(const Row *row, Measure measure);
Figure figure_of_chance(const Result *result, double share);
/* Of a distribution of cents, or with FORM_ROLLS of rolls. */
Figure figure_of_percentile(const Result *result, const Distribution *distribution, FigureForm form,
                            double share);

static inline bool figure_exists(Figure figure) { return !isnan(figure.value); }
static inline bool figure_has_margin(Figure figure) {
    return figure_exists(figure) && !isnan(figure.margin);
}

static inline Figure no_figure(void) { return (Figure){.value = NAN, .margin = NAN}; }
/* The one with the wider margin. */
static inline Figure figure_vaguer(Figure a, Figure b) {
    return !figure_has_margin(a) || (figure_has_margin(b) && b.margin > a.margin) ? b : a;
}

/* An exact chance that is small reads "1 in 25,300", and never claims more than the residual
 * allows.
 */
Label figure_value(Figure figure);
Label figure_margin(Figure figure, bool ascii); /* with its sign; empty if there is none */
Label figure_text(Figure figure, bool ascii);   /* both */
/* For a sentence: with no margin, and few digits. An average has no sign. */
Label figure_roughly(Figure figure);
/* The margin in brackets after a space, to end a list of which this figure is the vaguest. */
Label figure_shared_margin(Figure figure, bool ascii);

static inline const char *margin_sign(bool ascii) { return ascii ? "+/-" : "±"; }

#endif
