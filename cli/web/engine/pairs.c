/* Which games of the text are two sheets of one, by the rules of `repair`, and where they differ.
 * The text is one file to those rules, even if it was opened from several. But two games of which
 * one does not replay were presumably put together to be compared, so they count as two files. */
#include "cli/web/engine/engine.h"
#include "rules/event/event_tags.h"
#include "rules/repair/compare.h"
#include "rules/verdict/walk.h"

#include <stdlib.h>

/* Further into a text, which is then an archive, only tags make a pair. */
enum { MOST_PAIRED_GAMES = 5000 };

/* The next move of the main line that was played, or the record's end. */
static uint32_t played_from(const Game *game, uint32_t index) {
    index = main_line_from(game->record, index);
    while (index < game->record->token_count &&
           game->verdict->steps.items[index].state != STEP_PLAYED) {
        index = main_line_from(game->record, index + 1);
    }
    return index;
}

void pairs_add(Pairs *pairs, const Game *game) {
    const size_t count = pairs->partners.sheets.count;
    const bool guesses = pairs->guesses && game->number <= MOST_PAIRED_GAMES;
    if (pairs->failed || (!guesses && !declared_pair(game->record))) {
        return;
    }
    pairs->failed = !partners_add(&pairs->partners, game);
    if (pairs->partners.sheets.count == count) {
        return;
    }
    PlayedSheet played = {.first = pairs->moves.count,
                          .is_uncounted = record_is_uncounted(game->record)};
    for (uint32_t i = played_from(game, 0); i < game->record->token_count;
         i = played_from(game, i + 1)) {
        pairs->failed |= !ARRAY_PUSH(pairs->moves, game->verdict->steps.items[i].move);
        played.count++;
    }
    pairs->failed |= !ARRAY_PUSH(pairs->played, played);
}

void pairs_write(Pairs *pairs, Tree *tree) {
    Partners *const partners = &pairs->partners;
    KeptSheet *const sheets = partners->sheets.items;
    if (partners->sheets.count == 2 && !(sheets[0].line.replays && sheets[1].line.replays)) {
        sheets[1].file = index_add(&partners->files, slice_of("second"));
    }
    pairs->failed = pairs->failed || partners->files.failed || !partners_match(partners);
    tree_bool(tree, "guessedPairs", pairs->guesses);
    tree_open_list(tree, "pairs", TREE_FLOW);
    for (size_t i = 0; i < partners->sheets.count; i++) {
        if (sheets[i].partner && !kept_sheet_is_second(&sheets[i])) {
            tree_open_list(tree, NULL, TREE_FLOW);
            tree_number(tree, NULL, sheets[i].number);
            tree_number(tree, NULL, sheets[i].partner->number);
            tree_close_list(tree);
        }
    }
    tree_close_list(tree);
}

/* Moves are compared as they were played, so spelling is no difference. Nor is stopping earlier. */
static uint32_t first_differing_ply(const Pairs *pairs, const PlayedSheet *one,
                                    const PlayedSheet *other) {
    const Move *const moves = pairs->moves.items;
    for (uint32_t ply = 0; ply < one->count && ply < other->count; ply++) {
        if (!move_equal(moves[one->first + ply], moves[other->first + ply])) {
            return ply;
        }
    }
    return NO_PLY;
}

/* A pair that was only guessed must be a sure guess, or a sound file would draw false alarms. And a
 * sheet that does not replay has its error already. */
static bool deserves_warning(const KeptSheet *one, const KeptSheet *other) {
    enum { TELLING_PLIES = 8 };
    const bool share_names =
        one->names[WHITE] == other->names[WHITE] && one->names[BLACK] == other->names[BLACK];
    return (one->declared && other->declared) ||
           (one->line.replays && other->line.replays &&
            (share_names || compare_count_agreeing(&one->line, &other->line) >= TELLING_PLIES));
}

Dispute pairs_dispute(const Pairs *pairs, size_t index) {
    const KeptSheet *const sheets = pairs->partners.sheets.items;
    const KeptSheet *const sheet = &sheets[index];
    const KeptSheet *const other = sheet->partner;
    const PlayedSheet *const played = pairs->played.items;
    Dispute dispute = {.ply = NO_PLY};
    if (!other && played[index].is_uncounted && sheet->declared) {
        dispute.message = phrase("this sheet does not count, but no other sheet of its game, from "
                                 "the same position, is in the text");
    }
    if (!other || kept_sheet_is_second(sheet) || !deserves_warning(sheet, other)) {
        return dispute;
    }
    const Outcome result = other->line.result;
    dispute.ply = first_differing_ply(pairs, &played[index], &played[other - sheets]);
    if (dispute.ply != NO_PLY) {
        dispute.message =
            phrase("the other sheet, game %u, has another move here", (unsigned)other->number);
    } else if (result != sheet->line.result && result != OUTCOME_OPEN &&
               sheet->line.result != OUTCOME_OPEN) {
        dispute.message = phrase("the other sheet, game %u, has the result %s",
                                 (unsigned)other->number, outcome_text(result));
    }
    return dispute;
}

Report pairs_report(Game *game, const Dispute *dispute) {
    Finding finding = {.place = {.token = AT_HEADER}, .code = CODE_SHEETS_DISAGREE};
    if (dispute->ply != NO_PLY) {
        uint32_t at = played_from(game, 0);
        for (uint32_t ply = 0; ply < dispute->ply; ply++) {
            at = played_from(game, at + 1);
        }
        finding.place.start = game->record->tokens[at].start;
        finding.place.end = game->record->tokens[at].end;
    }
    Report report = game_report(game, &finding);
    report.severity = options_severity(&engine.settings.judge, CODE_SHEETS_DISAGREE);
    report.message = slice_of(dispute->message.text);
    report.detail = slice_of("");
    return report;
}

void pairs_free(Pairs *pairs) {
    partners_free(&pairs->partners);
    free(pairs->played.items);
    free(pairs->moves.items);
}
