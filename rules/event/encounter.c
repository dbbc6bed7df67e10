/* Reduces a judged game to what a tournament needs of it. The record alone decides whether it is a
 * game, a forfeit or a bye; filing.c then sets it against the other records. */
#include "rules/archive/identity.h"
#include "rules/event/steps.h"

Slice tag_or_unknown(Tournament *tournament, const Record *record, TagId id) {
    const Slice value = record_value(record, id, &tournament->scratch);
    tournament->failed |= tournament->scratch.failed;
    return text_trim(value).length ? value : slice_of("?");
}

/* [Termination "unplayed"] 1-0 */
static bool ends_unplayed(Tournament *tournament, const Record *record) {
    static const char *const WORDS[] = {"forfeit", "unplayed", "abandoned", "rules infraction"};
    const Slice termination = text_trim(tag_or_unknown(tournament, record, TAG_TERMINATION));
    return slice_choice(termination, WORDS, COUNT_OF(WORDS)) >= 0;
}

/* The judge reads "+/-" as a win and "0-0" as open, both with `forfeit` set. A "0-0" after moves
 * is a game that both players lost over the board. */
static void read_result(Tournament *tournament, Encounter *encounter, const Game *game) {
    const bool open = encounter->result == OUTCOME_OPEN;
    const bool signed_forfeit = game->verdict->forfeit;
    bool forfeit = signed_forfeit && !open;
    if (!encounter->has_moves) {
        forfeit = signed_forfeit || ends_unplayed(tournament, game->record);
    }
    pairing_set_result(&encounter->pairing, encounter->result, !open || signed_forfeit, forfeit);
}

/* [White "Ada"] [Black "BYE"] 1-0, or [White "Ada"] [Black "?"] 1/2-1/2. With moves, Bye is
 * somebody's surname. */
static void read_players(Encounter *encounter) {
    Pairing *const pairing = &encounter->pairing;
    bool says_bye = false;
    for (Color side = WHITE; side <= BLACK; side++) {
        const Slice name = encounter->names[side];
        const bool is_numbered = encounter->numbers[side] != 0;
        const bool is_bye = !encounter->has_moves && !is_numbered && name_is_bye(name);
        pairing->players[side] = is_numbered || (name_is_known(name) && !is_bye) ? 0 : NOBODY;
        says_bye |= is_bye;
    }
    const bool has_one_player = pairing->players[WHITE] != pairing->players[BLACK];
    const bool has_result = pairing->kind != PAIRING_UNFINISHED;
    if (has_one_player && !encounter->has_moves && (says_bye || has_result)) {
        pairing->kind = PAIRING_BYE;
    }
}

Encounter encounter_of(Tournament *tournament, const Game *game) {
    const Record *const record = game->record;
    Encounter encounter = {.result = verdict_result(game->verdict),
                           .status = game->verdict->status,
                           .identity = identity_of_play(record, game->verdict),
                           .listed = NO_RESULT,
                           .disputed = code_set_has(&game->verdict->raised, CODE_DISPUTED_GAME),
                           .has_moves = record_has_moves(record)};
    encounter.round = store_text(tournament, tag_or_unknown(tournament, record, TAG_ROUND));
    encounter.names[WHITE] = store_text(tournament, tag_or_unknown(tournament, record, TAG_WHITE));
    encounter.names[BLACK] = store_text(tournament, tag_or_unknown(tournament, record, TAG_BLACK));
    encounter.pairing.round = round_number(encounter.round);
    read_result(tournament, &encounter, game);
    read_pairing_tags(tournament, game, &encounter);
    read_players(&encounter);
    return encounter;
}
