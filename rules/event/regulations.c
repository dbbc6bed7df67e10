/* Settles how an event is scored and ranked. The options come first; what they leave open is taken
 * from the official list if the event follows one, and else from its records' tags. */
#include "rules/event/steps.h"

static Regulations stated_for(const Tournament *tournament, const Event *event) {
    const ResultList *const list = tournament->options.list;
    if (!event->follows_list) {
        return event->tagged;
    }
    return (Regulations){.system = list->system,
                         .scoring = list->scoring,
                         .tiebreaks = list->tiebreaks,
                         .rules = list->rules};
}

/* At the place that names the tie-breaks, or failing that at the start of the list or the event. */
static void warn_of_tiebreak(Tournament *tournament, Event *event, Phrase message) {
    if (event->follows_list) {
        const Location named_at = tournament->options.list->tiebreaks_at;
        raise_in_list(tournament, event, named_at.line ? named_at : (Location){1, 1},
                      CODE_SKIPPED_TIEBREAK, message);
    } else {
        raise_at_encounter(tournament, event, event->tagged_encounter, CODE_SKIPPED_TIEBREAK,
                           message);
    }
}

/* FIDE drops the tie-breaks that go by ratings when somebody has none. */
static void check_ratings(Tournament *tournament, Event *event) {
    const Player *unrated = NULL;
    for (size_t i = event->first_entrant; i < event->players.count && !unrated; i++) {
        unrated = event->players.items[i].rating ? NULL : &event->players.items[i];
    }
    event->all_rated = !unrated;
    for (size_t i = 0; i < event->tiebreaks.count && unrated; i++) {
        if (event->tiebreaks.items[i]->needs_ratings) {
            warn_of_tiebreak(tournament, event,
                             phrase("the tie-break %s separates nobody, since %s has no rating",
                                    event->tiebreaks.items[i]->code,
                                    phrase_quote(unrated->name).text));
        }
    }
}

void settle_regulations(Tournament *tournament, Event *event) {
    const TournamentOptions *const options = &tournament->options;
    const Regulations stated = stated_for(tournament, event);
    event->scoring = stated.scoring;
    event->rules = options->rules_chosen ? options->rules : stated.rules;
    event->system = options->system == SYSTEM_UNSTATED ? stated.system : options->system;
    if (event->system == SYSTEM_UNSTATED) {
        event->system = tell_system(tournament, event);
    }
    event->tiebreaks = options->tiebreaks;
    if (!options->tiebreaks.is_chosen && stated.tiebreaks.length) {
        const Phrase wrong = tiebreaks_read(&event->tiebreaks, stated.tiebreaks);
        if (wrong.text[0]) {
            warn_of_tiebreak(tournament, event,
                             phrase("the ranking stops after %s, and players who are level there "
                                    "share a rank: %s",
                                    tiebreaks_text(&event->tiebreaks).text, wrong.text));
        }
    }
    for (size_t i = 0; i < event->tiebreaks.count; i++) {
        TiebreakList *const all = &tournament->tiebreaks;
        if (tiebreaks_find(all, event->tiebreaks.items[i]) == all->count) {
            all->items[all->count++] = event->tiebreaks.items[i];
        }
    }
    check_ratings(tournament, event);
}
