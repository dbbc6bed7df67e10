/* Checks each sheet against the list's result. A sheet may state one in a tag or heading and after
 * its moves, and both are compared; it need not state any. It is then judged with the list's result
 * in place of its own, which shows a mate or words that speak against that. */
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

static void compare(ResultCheck *check, Outcome outcome, uint32_t offset) {
    const SheetVersion *const version = check->version;
    const bool forfeit = version->judge.verdict.forfeit;
    if (check->words.text[0] || outcome == OUTCOME_ABSENT ||
        (outcome == OUTCOME_OPEN && !forfeit)) {
        return;
    }
    Pairing said = {0};
    pairing_set_result(&said, outcome, true, forfeit);
    const Phrase words = phrase("has %s", pairing_result_text(&said));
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
    const bool has_colours = !check->listed->colourless && check->listed->kind != PAIRING_BYE;
    if (version->sheet->is_reversed && has_colours) {
        check->words = phrase("has the colours reversed");
    }
    if (tag && (verdict->tag_result != OUTCOME_OPEN || verdict->marker_result == OUTCOME_ABSENT ||
                verdict->marker_result == OUTCOME_OPEN)) {
        compare(check, verdict->tag_result, tag->start);
    }
    if (marker != NO_TOKEN && (verdict->marker_result != OUTCOME_OPEN ||
                               record->tokens[marker].flags & RESULT_IS_FORFEIT)) {
        compare(check, verdict->marker_result, record->tokens[marker].start);
    }
    const bool is_won = check->listed->scores[WHITE] != check->listed->scores[BLACK];
    if (!check->words.text[0] && check->listed->kind == PAIRING_FORFEIT && is_won &&
        version->written > 1 && !verdict->forfeit) {
        check->words = phrase("has moves");
    }
}

static void judge_as_listed(Publication *publication, ResultCheck *check, uint32_t pairing) {
    const Verdict *const verdict = &publication->judge.verdict;
    draft_as_listed(publication, check->version, pairing);
    for (size_t i = 0; !publication->failed && i < verdict->findings.count; i++) {
        const Finding *const finding = &verdict->findings.items[i];
        if (finding->code == CODE_WRONG_RESULT) {
            check->words = phrase("ends in %s, which makes it %s", ending_words(verdict->ending),
                                  outcome_text(verdict_ending_result(verdict)));
        } else if (is_against_result(finding) && !check->words.text[0]) {
            check->words = phrase("names another winner in words");
            check->offset = finding->place.start;
        }
    }
}

void check_results(Publication *publication, JoinedSheets *joined, uint32_t pairing) {
    const ResultList *const list = publication->options->list;
    const Pairing *const listed = &list->pairings.items[pairing].pairing;
    for (size_t i = 0; i < joined->count; i++) {
        const SheetVersion *const version = &publication->versions[i];
        ResultCheck check = {version, listed, {""}, version->sheet->header};
        compare_sheet(&check);
        if (!check.words.text[0] && !version->sheet->is_reversed) {
            judge_as_listed(publication, &check, pairing);
        }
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
