/* Raises the findings that take more than one game. Each goes to the host at once, and stays with
 * its event for the outputs that list findings beside the table. */
#include "rules/event/steps.h"

#include <inttypes.h>

Phrase tournament_describe(const Tournament *tournament, const Encounter *encounter) {
    Phrase text = {""};
    if (name_is_known(tournament_text(tournament, encounter->round))) {
        text = phrase("round %s", store_quote(tournament, encounter->round).text);
    }
    if (name_is_known(tournament_text(tournament, encounter->names[WHITE])) ||
        name_is_known(tournament_text(tournament, encounter->names[BLACK]))) {
        phrase_append(&text, "%s%s - %s", text.text[0] ? ", " : "",
                      store_quote(tournament, encounter->names[WHITE]).text,
                      store_quote(tournament, encounter->names[BLACK]).text);
    }
    return text;
}

Phrase encounter_place(const Tournament *tournament, const Encounter *encounter) {
    enum { SHOWN = 40 };
    const Report place = tournament_report(tournament, &encounter->place);
    Slice file = slice_of(place.file);
    const bool cut = file.length > SHOWN;
    while (file.length > SHOWN) {
        utf8_next(&file);
    }
    Phrase text =
        phrase("game %" PRIu64 " of %s%s, ", place.game, cut ? "..." : "", phrase_quote(file).text);
    if (place.sheet.data) {
        phrase_append(&text, "%s!%s", phrase_quote(place.sheet).text, place.cell);
    } else {
        phrase_append(&text, "line %" PRIu64, place.location.line);
    }
    return text;
}

/* Hands the finding to the host, and returns whether its event should keep it. */
static bool announce(const Tournament *tournament, Report *report) {
    const TournamentOptions *const options = &tournament->options;
    const bool stands =
        options_grade(options->judge, report->code, false, false, &report->severity);
    if (options->report) {
        options->report(options->context, report);
    }
    return options->keeps_findings && stands;
}

void raise_at(Tournament *tournament, Event *event, const Report *place, uint32_t encounter,
              Code code, Phrase message) {
    Report report = *place;
    report.code = code;
    report.message = slice_of(message.text);
    if (announce(tournament, &report)) {
        const KeptReport kept = store_report(tournament, &report, encounter);
        tournament->failed |= !ARRAY_PUSH(event->findings, kept);
    }
}

void raise_at_listed(Tournament *tournament, Event *event, size_t result, Code code,
                     Phrase message) {
    const ResultList *const list = tournament->options.list;
    Report place = {.file = list->file, .location = list->pairings.items[result].location};
    if (list->relocator.relocate) {
        list->relocator.relocate(list->relocator.places, &place);
    }
    place.end_column = place.location.column + 1;
    raise_at(tournament, event, &place, NO_ENCOUNTER, code, message);
}

void raise_at_encounter(Tournament *tournament, Event *event, uint32_t encounter, Code code,
                        Phrase message) {
    KeptReport kept = event->encounters.items[encounter].place;
    const Phrase about = tournament_describe(tournament, &event->encounters.items[encounter]);
    Report report = tournament_report(tournament, &kept);
    const Phrase detail = phrase("game %" PRIu64 ", %s", report.game, about.text);
    report.code = code;
    report.message = slice_of(message.text);
    report.detail = slice_of(detail.text);
    if (announce(tournament, &report)) {
        kept.report = report;
        kept.message = store_text(tournament, report.message);
        tournament->failed |= !ARRAY_PUSH(event->findings, kept);
    }
}
