/* Raises the findings that take more than one game. Each goes to the host at once, and stays with
 * its event for the outputs that list findings beside the table. */
#include "rules/event/steps.h"

#include <inttypes.h>

Phrase encounter_describe(const Encounter *encounter) {
    Phrase text = {""};
    if (name_is_known(encounter->round)) {
        text = phrase("round %s", phrase_quote(encounter->round).text);
    }
    if (name_is_known(encounter->names[WHITE]) || name_is_known(encounter->names[BLACK])) {
        phrase_append(&text, "%s%s - %s", text.text[0] ? ", " : "",
                      phrase_quote(encounter->names[WHITE]).text,
                      phrase_quote(encounter->names[BLACK]).text);
    }
    return text;
}

Phrase encounter_place(const Encounter *encounter) {
    enum { SHOWN = 40 };
    const Report *const place = &encounter->place;
    Slice file = slice_of(place->file);
    const bool cut = file.length > SHOWN;
    while (file.length > SHOWN) {
        utf8_next(&file);
    }
    Phrase text = phrase("game %" PRIu64 " of %s%s, ", place->game, cut ? "..." : "",
                         phrase_quote(file).text);
    if (place->sheet.data) {
        phrase_append(&text, "%s!%s", phrase_quote(place->sheet).text, place->cell);
    } else {
        phrase_append(&text, "line %" PRIu64, place->location.line);
    }
    return text;
}

void raise_at(Tournament *tournament, Event *event, Report place, uint32_t encounter, Code code,
              Phrase message) {
    const TournamentOptions *const options = &tournament->options;
    const bool stands = options_grade(options->judge, code, false, false, &place.severity);
    place.code = code;
    place.message = slice_of(message.text);
    if (options->report) {
        options->report(options->context, &place);
    }
    if (options->keeps_findings && stands) {
        const KeptReport kept = {store_report(tournament, place), encounter};
        tournament->failed |= !ARRAY_PUSH(event->findings, kept);
    }
}

void raise_in_list(Tournament *tournament, Event *event, Location location, Code code,
                   Phrase message) {
    const Report place = result_list_place(tournament->options.list, location);
    raise_at(tournament, event, place, NO_ENCOUNTER, code, message);
}

void raise_at_listed(Tournament *tournament, Event *event, size_t result, Code code,
                     Phrase message) {
    const Location location = tournament->options.list->pairings.items[result].location;
    raise_in_list(tournament, event, location, code, message);
}

void raise_at_encounter(Tournament *tournament, Event *event, uint32_t encounter, Code code,
                        Phrase message) {
    Report place = event->encounters.items[encounter].place;
    const Phrase about = encounter_describe(&event->encounters.items[encounter]);
    const Phrase detail = phrase("game %" PRIu64 ", %s", place.game, about.text);
    place.detail = slice_of(detail.text);
    raise_at(tournament, event, place, encounter, code, message);
}
