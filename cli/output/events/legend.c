/* The paragraph under an event's table. It explains only the signs that the table uses. */
#include "cli/output/events/crosstable.h"
#include "cli/output/events/points_legend.h"

#include "rules/verdict/page_words.h"

#include <inttypes.h>

const char *event_tiebreak_note(const Event *event) {
    const TiebreakList *const tiebreaks = &event->tiebreaks;
    if (!tiebreaks->is_chosen && event->differs_from_fide) {
        return "FIDE's Buchholz and Sonneborn-Berger differ from these, because of unplayed "
               "rounds; --tiebreaks gives them.";
    }
    for (size_t i = 0; i < tiebreaks->count && event->system == SYSTEM_ROUND_ROBIN; i++) {
        if (tiebreaks->items[i]->only_for_swiss) {
            return "FIDE does not allow Buchholz in a round robin.";
        }
    }
    return NULL;
}

static void add_system(Buffer *text, const Tournament *tournament, const Event *event) {
    static const char *const SYSTEMS[SYSTEM_COUNT] = {"", "Swiss", "Round robin", "Match"};
    const TournamentOptions *const options = &tournament->options;
    buffer_add_text(text, SYSTEMS[event->system]);
    if (event->system != SYSTEM_MATCH && event->rounds) {
        buffer_printf(text, ", %" PRIu32 " round%s", event->rounds, event->rounds == 1 ? "" : "s");
    }
    buffer_add_text(text, event->follows_list ? ", by the official results." : ".");
    if (options->list && !event->follows_list) {
        buffer_add_text(text, " The official results are another event's, so this one was not "
                              "checked against them.");
    }
}

static void add_criteria(Buffer *text, const Event *event) {
    const TiebreakList *const criteria = event_criteria(event);
    const char *last = "points";
    const char *joint = "";
    if (criteria->count && criteria->is_chosen) {
        buffer_printf(text,
                      " Tie-breaks, by FIDE's rules of %s:", TIEBREAK_RULES_NAMES[event->rules]);
    }
    for (size_t i = 0; i < criteria->count; i++) {
        last = criteria->items[i]->heading;
        if (criteria->items[i]->meaning) {
            buffer_printf(text, "%s %s is %s", joint, last, criteria->items[i]->meaning);
            joint = ";";
        }
    }
    buffer_add_text(text, criteria->count ? "." : "");
    if (criteria->is_cut_short) {
        buffer_printf(text,
                      " The ranking stops after %s, since the next tie-break, '%s', is not "
                      "worked out; players who are level there share a rank.",
                      last, phrase_quote(criteria->stopped_before).text);
    } else if (!criteria->count) {
        buffer_add_text(text,
                        " The ranking stops after points; players who are level share a rank.");
    }
}

static void add_signs(Buffer *text, const Crosstable *table) {
    static const char *const EXAMPLES[] = {
        [RESULTS_GRID] = "",
        [RESULTS_ROUNDS] = " 5w1 is against No 5, as White, a win.",
        [RESULTS_LIST] = " R3:5w1 is round 3, against No 5, as White, a win."};
    const Event *const event = table->event;
    const ResultsView view = table->view;
    bool has[PAIRING_UNFINISHED + 1] = {false};
    bool colourless = false;
    bool invalid = false;
    bool disputed = false;
    for (size_t i = 0; i < event->results.count; i++) {
        const Result *const result = &event->results.items[i];
        has[result->pairing.kind] = true;
        colourless |= result->pairing.colourless;
        if (result->encounter != NO_ENCOUNTER) {
            invalid |= event->encounters.items[result->encounter].status == STATUS_INVALID;
            disputed |= event->encounters.items[result->encounter].disputed;
        }
    }
    buffer_add_text(text, event->results.count ? EXAMPLES[view] : "");
    if (view != RESULTS_GRID) {
        buffer_add_text(text, has[PAIRING_BYE] ? " bye1 is a bye worth 1 point." : "");
        buffer_add_text(text, colourless ? " / stands for no colour." : "");
    }
    buffer_add_text(text, has[PAIRING_FORFEIT] ? " + and - are forfeits." : "");
    buffer_add_text(text, has[PAIRING_UNFINISHED] ? " * is unfinished." : "");
    if (table->medium == MEDIUM_PAGE) {
        buffer_add_text(text, invalid ? " ! marks a game whose record has a mistake." : "");
        buffer_add_text(text, disputed ? " ? marks a disputed game: its records disagree." : "");
    } else {
        buffer_add_text(text, invalid ? " ! marks an invalid record." : "");
        buffer_add_text(text, disputed ? " ? marks conflicting records." : "");
    }
}

static void add_uncounted(Buffer *text, const Event *event) {
    size_t uncounted = 0;
    for (size_t i = 0; i < event->encounters.count; i++) {
        uncounted += !event->encounters.items[i].counted;
    }
    if (uncounted) {
        buffer_printf(text, " Not counted: %zu record%s, repeated%s or without two named players.",
                      uncounted, uncounted == 1 ? "" : "s",
                      event->follows_list || event->has_tags ? ", unlisted" : "");
    }
}

Slice crosstable_legend(Crosstable *table) {
    Buffer *const text = buffer_cleared(&table->text);
    const char *const note = event_tiebreak_note(table->event);
    add_system(text, table->tournament, table->event);
    add_criteria(text, table->event);
    legend_add_points(text, table->event);
    add_signs(text, table);
    add_uncounted(text, table->event);
    if (note && table->medium == MEDIUM_PAGE) {
        const Slice shown = page_words(slice_of(note));
        buffer_add_char(text, ' ');
        buffer_add(text, shown);
        buffer_add_text(text, note[shown.length] ? "." : "");
    } else if (note) {
        buffer_printf(text, " %s", note);
    }
    return buffer_slice(text);
}
