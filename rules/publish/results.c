/* Checks each sheet against the list's result. A sheet may give one in a tag or heading, after its
 * moves, and by its last position, and each of these is compared. It need not give any. */
#include "rules/publish/steps.h"
#include "rules/verdict/walk.h"

#include <inttypes.h>

/* What a sheet says, with the list's colours. */
typedef struct {
    const SheetVersion *version;
    const Pairing *listed;
    Phrase words; /* of the first thing that contradicts the list */
    uint32_t offset;
} ResultCheck;

static void compare(ResultCheck *check, Outcome outcome, uint32_t offset, const char *how) {
    const SheetVersion *const version = check->version;
    const bool forfeit = version->judge.verdict.forfeit;
    if (check->words.text[0] || outcome == OUTCOME_ABSENT ||
        (outcome == OUTCOME_OPEN && !forfeit)) {
        return;
    }
    Pairing said = {0};
    pairing_set_result(&said, outcome, true, forfeit);
    const Phrase words = phrase("%s %s", how, pairing_result_text(&said));
    if (check->listed->kind == PAIRING_BYE) {
        pairing_make_bye(&said, version->sheet->is_reversed ? BLACK : WHITE);
    }
    const bool is_reversed = version->sheet->is_reversed && said.kind != PAIRING_BYE;
    /* White's first move is often made before Black forfeits. */
    if (pairing_contradicts(&said, version->written > 1, check->listed, is_reversed)) {
        check->words = words;
        check->offset = offset;
    }
}

static void compare_sheet(ResultCheck *check) {
    const SheetVersion *const version = check->version;
    const Record *const record = version->record;
    const Verdict *const verdict = &version->judge.verdict;
    const Tag *const tag = record_tag(record, TAG_RESULT);
    const uint32_t marker = token_from(record, 0, TOKEN_RESULT);
    const uint32_t header = version->sheet->header;
    const bool has_colours = !check->listed->colourless && check->listed->kind != PAIRING_BYE;
    if (version->sheet->is_reversed && has_colours) {
        check->words = phrase("has the colours reversed");
    }
    if (tag && (verdict->tag_result != OUTCOME_OPEN || verdict->marker_result == OUTCOME_ABSENT ||
                verdict->marker_result == OUTCOME_OPEN)) {
        compare(check, verdict->tag_result, tag->start, "has");
    }
    if (marker != NO_TOKEN && (verdict->marker_result != OUTCOME_OPEN ||
                               record->tokens[marker].flags & RESULT_IS_FORFEIT)) {
        compare(check, verdict->marker_result, record->tokens[marker].start, "has");
    }
    if (verdict->replayed && !verdict->played_on && verdict->ending == ENDING_CHECKMATE) {
        compare(check, verdict_ending_result(verdict), header, "ends in checkmate, which makes it");
    } else if (verdict->replayed && verdict->ending == ENDING_STALEMATE) {
        compare(check, OUTCOME_DRAW, header, "ends in stalemate, which makes it");
    }
    const bool is_won = check->listed->scores[WHITE] != check->listed->scores[BLACK];
    if (!check->words.text[0] && check->listed->kind == PAIRING_FORFEIT && is_won &&
        version->written > 1 && !verdict->forfeit) {
        check->words = phrase("has moves");
    }
}

void check_results(Publication *publication, JoinedSheets *joined, const Pairing *listed) {
    const ResultList *const list = publication->options->list;
    for (size_t i = 0; i < joined->count; i++) {
        const SheetVersion *const version = &publication->versions[i];
        ResultCheck check = {version, listed, {""}, version->sheet->header};
        compare_sheet(&check);
        if (!check.words.text[0]) {
            continue;
        }
        const Phrase message =
            phrase("this sheet %s, but the official list has %s in round %" PRIu32,
                   check.words.text, result_list_describe(list, listed).text, listed->round);
        raise_at_sheet(publication, CONCERN_RESULT, version->sheet, check.offset,
                       CODE_RESULT_MISMATCH, slice_of(message.text));
        if (!joined->result_dispute.text[0]) {
            joined->result_dispute =
                phrase("the result is the official list's, while a sheet %s", check.words.text);
        }
    }
}
