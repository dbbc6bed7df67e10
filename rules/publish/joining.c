/* Each sheet of a game is repaired by the light of another, if that is certain. What is then left
 * is compared on the board: every sheet must play the moves of the one that goes furthest, for as
 * long as it goes itself. So whatever the repairs do, a difference is never passed over. */
#include "rules/publish/steps.h"
#include "rules/verdict/walk.h"

static uint32_t ply_from(const Record *record, uint32_t index) {
    index = main_line_from(record, index);
    while (index < record->token_count && !token_is_ply(&record->tokens[index])) {
        index = main_line_from(record, index + 1);
    }
    return index;
}

static void judge_version(Publication *publication, SheetVersion *version, const Record *record) {
    version->record = record;
    version->written = version->played = 0;
    publication->failed |= !judge_game(&version->judge, record, publication->options->judge);
    const Verdict *const verdict = &version->judge.verdict;
    for (uint32_t i = ply_from(record, 0); i < record->token_count && !publication->failed;
         i = ply_from(record, i + 1)) {
        version->written++;
        version->played += verdict->has_start && verdict->steps.items[i].state == STEP_PLAYED;
    }
}

static void start_version(Publication *publication, SheetVersion *version,
                          const ScoreSheet *sheet) {
    written_line_free(&version->line);
    repaired_record_free(&version->repaired);
    version->line = (WrittenLine){0};
    version->repaired = (RepairedRecord){0};
    version->sheet = sheet;
    judge_version(publication, version, &sheet->kept.record);
    if (!publication->failed && version->judge.verdict.has_start) {
        publication->failed |=
            !written_line_read(&version->line, version->record, &version->judge.verdict);
    }
}

static bool start_alike(const SheetVersion *one, const SheetVersion *other) {
    const Verdict *const a = &one->judge.verdict;
    const Verdict *const b = &other->judge.verdict;
    return a->has_start && b->has_start && !pos_differences(&a->start, &b->start);
}

/* The longest of the other sheets, or NULL. */
static const WrittenLine *partner_of(const SheetVersion *version, const SheetVersion *all,
                                     size_t count) {
    const WrittenLine *partner = NULL;
    for (const SheetVersion *other = all; other < all + count; other++) {
        if (other != version && start_alike(version, other) &&
            other->line.entries.count > (partner ? partner->entries.count : 0)) {
            partner = &other->line;
        }
    }
    return partner;
}

static void mend(Publication *publication, SheetVersion *version, const WrittenLine *partner) {
    RepairLimits limits = REPAIR_USUAL_LIMITS;
    limits.top = 1;
    Repair repair = {0};
    publication->failed |=
        !repair_find(&repair, version->record, &version->judge.verdict, partner, limits);
    if (!publication->failed && repair.certain && repair.candidates.items[0].changes[0]) {
        Buffer *const note = buffer_cleared(&publication->scratch[0]);
        buffer_add_text(note, "repaired: ");
        describe_candidate(note, &repair.sheet, &repair.candidates.items[0]);
        publication->note(publication->context, version->sheet, buffer_slice(note));
        publication->repaired++;
        publication->failed |= !repair_apply(&version->repaired, version->record, &repair, 0);
        if (!publication->failed) {
            judge_version(publication, version, &version->repaired.record);
        }
    }
    repair_free(&repair);
}

/* Notes are left to `check`, and what speaks against the result to results.c. */
static void report_faults(Publication *publication, const SheetVersion *version) {
    const Verdict *const verdict = &version->judge.verdict;
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Finding *const finding = &verdict->findings.items[i];
        const bool is_of_result = finding->code == CODE_OPEN_RESULT || is_against_result(finding);
        if (finding->severity != SEVERITY_NOTE &&
            (!is_of_result || version->sheet->pairing == NO_RESULT)) {
            const Report report = sheet_report(version->sheet, version->record, verdict, finding);
            publication->report(publication->context, CONCERN_FAULT, &report);
        }
    }
}

/* Of sheets that go equally far, the best has no errors, has variations, and needed no repair. */
static unsigned merit_of(const SheetVersion *version) {
    return 4U * !version->judge.verdict.counts[SEVERITY_ERROR] +
           2U * (token_from(version->record, 0, TOKEN_OPEN) != NO_TOKEN) +
           (version->record == &version->sheet->kept.record);
}

static bool goes_further(const SheetVersion *one, const SheetVersion *other) {
    if (one->played != other->played) {
        return one->played > other->played;
    }
    if (one->written != other->written) {
        return one->written > other->written;
    }
    return merit_of(one) > merit_of(other);
}

/* "12...Nf6" */
static Phrase spell_ply(const SheetVersion *version, uint32_t token, uint32_t ply) {
    const Phrase move = phrase_quote(token_text(version->record, &version->record->tokens[token]));
    return phrase_numbered(written_line_counter(&version->line, ply), move.text);
}

/* Past a move that does not replay, only the letters can be compared. A gap agrees with anything.
 */
static bool plies_agree(const SheetVersion *const versions[2], const uint32_t tokens[2]) {
    const Token *const one = &versions[0]->record->tokens[tokens[0]];
    const Token *const other = &versions[1]->record->tokens[tokens[1]];
    const Step *const my_step = &versions[0]->judge.verdict.steps.items[tokens[0]];
    const Step *const their_step = &versions[1]->judge.verdict.steps.items[tokens[1]];
    if (my_step->state == STEP_PLAYED && their_step->state == STEP_PLAYED) {
        return move_equal(my_step->move, their_step->move);
    }
    if (one->kind == TOKEN_MOVE && other->kind == TOKEN_MOVE) {
        const Entry mine = {.token = *one, .piece = NO_PIECE};
        const Entry theirs = {.token = *other, .piece = NO_PIECE};
        const bool share_letters = letters_equal(&versions[0]->judge.verdict.reading.letters,
                                                 &versions[1]->judge.verdict.reading.letters);
        return entries_agree(&mine, &theirs) && (one->letter == other->letter || !share_letters);
    }
    return one->kind == TOKEN_GAP || other->kind == TOKEN_GAP ||
           slice_equal(token_text(versions[0]->record, one),
                       token_text(versions[1]->record, other));
}

static void raise_dispute(Publication *publication, const SheetVersion *const versions[2],
                          const uint32_t offsets[2], const Phrase readings[2]) {
    Buffer *const message = buffer_cleared(&publication->scratch[0]);
    buffer_printf(message, "this sheet has %s, but the other, at ", readings[0].text);
    add_sheet_place(message, versions[1]->sheet, offsets[1]);
    buffer_printf(message, ", has %s", readings[1].text);
    raise_at_sheet(publication, CONCERN_MOVES, versions[0]->sheet, offsets[0], CODE_SHEETS_DISAGREE,
                   buffer_slice(message));
}

static void compare_with_main(Publication *publication, JoinedSheets *joined,
                              const SheetVersion *other) {
    const SheetVersion *const versions[] = {joined->main, other};
    const Record *const records[] = {joined->main->record, other->record};
    if (!start_alike(joined->main, other)) {
        raise_dispute(publication, versions,
                      (uint32_t[]){joined->main->sheet->header, other->sheet->header},
                      (Phrase[]){{"one starting position"}, {"another"}});
        joined->move_dispute = phrase("the other sheet starts from another position");
        return;
    }
    uint32_t tokens[] = {ply_from(records[0], 0), ply_from(records[1], 0)};
    uint32_t ply = 0;
    for (; ply < joined->main->written && ply < other->written && plies_agree(versions, tokens);
         ply++) {
        tokens[0] = ply_from(records[0], tokens[0] + 1);
        tokens[1] = ply_from(records[1], tokens[1] + 1);
    }
    if (ply == joined->main->written || ply == other->written) {
        return;
    }
    const Token *const theirs = &records[1]->tokens[tokens[1]];
    const Phrase readings[] = {spell_ply(joined->main, tokens[0], ply),
                               spell_ply(other, tokens[1], ply)};
    raise_dispute(publication, versions,
                  (uint32_t[]){records[0]->tokens[tokens[0]].start, theirs->start}, readings);
    if (!joined->move_dispute.text[0]) {
        /* Text that is no move might hold a command, and so is not quoted. */
        joined->move_dispute =
            phrase("the other sheet has %s",
                   theirs->kind == TOKEN_MOVE ? readings[1].text : "something else");
        joined->disputed_ply = ply + 1;
    }
}

JoinedSheets join_sheets(Publication *publication, const uint32_t *sheets, size_t count) {
    SheetVersion *const versions = publication->versions;
    JoinedSheets joined = {.count = count};
    for (size_t i = 0; i < count && !publication->failed; i++) {
        start_version(publication, &versions[i], &publication->sheets.items[sheets[i]]);
    }
    for (size_t i = 0; i < count && !publication->failed; i++) {
        if (versions[i].written) {
            mend(publication, &versions[i], partner_of(&versions[i], versions, count));
        }
    }
    for (size_t i = 0; i < count && !publication->failed; i++) {
        report_faults(publication, &versions[i]);
        if (!joined.main || goes_further(&versions[i], joined.main)) {
            joined.main = &versions[i];
        }
    }
    for (size_t i = 0; i < count && joined.main && !publication->failed; i++) {
        if (&versions[i] != joined.main && versions[i].written &&
            versions[i].judge.verdict.has_start) {
            compare_with_main(publication, &joined, &versions[i]);
        }
    }
    return joined;
}
