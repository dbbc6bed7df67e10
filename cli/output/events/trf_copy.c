/* Writes an event whose results came from a TRF. Every line is copied, in its place, unless it is
 * worked out here: the players' points and ranks, and what an option overrides. So the lines that
 * rating needs come through, and so do those that we do not know. */
#include "cli/output/events/trf_writer.h"

typedef struct {
    Buffer *out;
    const TournamentOptions *options;
    const Event *event;
    bool has_other_type; /* an option overrides the report's word */
    bool has_other_tiebreaks;
    bool has_other_rules;
    bool has_awards; /* a line 299 has been copied */
    uint32_t next_player;
    bool has_pairing_bye[TRF_MOST_ROUNDS + 1];
} Copy;

static bool overrides_tiebreaks(const TournamentOptions *options) {
    TiebreakList stated;
    tiebreaks_read(&stated, options->list->tiebreaks);
    return options->tiebreaks.is_chosen && !tiebreaks_equal(&stated, &options->tiebreaks);
}

/* A round has one pairing bye at most; any other is a full-point bye. */
static void copy_player(Copy *copy) {
    const uint32_t number = copy->next_player++;
    const ListedPlayer *const listed = &copy->options->list->players.items[number];
    trf_write_player(copy->out, copy->event,
                     &copy->event->players.items[copy->event->first_entrant + number], listed);
    for (size_t i = 0; i < listed->entries.length; i++) {
        char character = listed->entries.data[i];
        if (to_upper(character) == 'U') {
            bool *const is_taken = &copy->has_pairing_bye[i / TRF_ROUND_WIDTH + 1];
            character = *is_taken ? 'F' : 'U';
            *is_taken = true;
        }
        buffer_add_char(copy->out, character);
    }
    buffer_add_text(copy->out, TRF_LINE_END);
}

/* A pairing bye that was turned into a full-point bye keeps its points. */
static void write_changed_byes(const Copy *copy) {
    const ResultList *const list = copy->options->list;
    uint32_t taken_round = 0;
    for (size_t i = 0; i < list->pairings.count; i++) {
        const Pairing *const bye = &list->pairings.items[i].pairing;
        if (list->pairings.items[i].letter != 'U') {
            continue;
        }
        const int64_t points = scoring_points(&list->scoring, bye, bye->players[WHITE]);
        if (bye->round == taken_round &&
            (copy->has_awards || points != scoring_worth(&list->scoring, RESULT_FULL_BYE))) {
            trf_write_award(copy->out, 'F', points, bye->round,
                            list->players.items[bye->players[WHITE]].starting_number);
        }
        taken_round = bye->round;
    }
}

static void copy_line(Copy *copy, Slice line) {
    const Slice code = trf_code(line);
    const System coded = slice_is(code, "192") ? trf_system_named(line) : SYSTEM_UNSTATED;
    const bool is_overridden =
        (copy->has_other_type && coded != SYSTEM_UNSTATED && coded != copy->event->system) ||
        (copy->has_other_tiebreaks && (slice_is(code, "202") || slice_is(code, "212"))) ||
        (copy->has_other_rules && slice_starts_with(line, TRF_RULES_COMMENT));
    copy->has_awards |= slice_is(code, "299");
    if (slice_is(code, "001")) {
        copy_player(copy);
    } else if (slice_is(code, "092") && copy->has_other_type) {
        trf_write_type(copy->out, copy->event);
    } else if (!is_overridden && !slice_is(line, TRF_END_OF_FILE)) {
        trf_add_text(copy->out, line, SIZE_MAX);
        buffer_add_text(copy->out, TRF_LINE_END);
    }
}

static void add_headings(const Copy *copy) {
    trf_write_headings(copy->out, copy->event, copy->options->list->text);
    if (copy->has_other_type && !trf_has_line(copy->options->list->text, "092")) {
        trf_write_type(copy->out, copy->event);
    }
    if (copy->has_other_tiebreaks) {
        trf_write_tiebreaks(copy->out, copy->event);
    }
    if (copy->has_other_rules) {
        trf_write_rules(copy->out, copy->event);
    }
}

/* 012 to 122 */
static bool is_heading(Slice line) {
    const Slice code = trf_code(line);
    return slice_compare(code, slice_of("012")) >= 0 && slice_compare(code, slice_of("122")) <= 0;
}

void trf_write_copy(Buffer *out, const TournamentOptions *options, const Event *event) {
    const ResultList *const list = options->list;
    Copy copy = {out,
                 options,
                 event,
                 .has_other_type = options->system && options->system != list->system,
                 .has_other_tiebreaks = overrides_tiebreaks(options),
                 .has_other_rules = event->rules != list->rules};
    bool has_added = false;
    for (Slice text = list->text; text.length;) {
        const Slice line = text_next_item(&text, '\n');
        if (!has_added && !is_heading(line) && line.length && line.data[0] != '#') {
            add_headings(&copy);
            has_added = true;
        }
        copy_line(&copy, line);
    }
    write_changed_byes(&copy);
}
