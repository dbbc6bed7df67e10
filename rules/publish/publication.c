/* The order of the work. Sheets are only kept as they arrive. At the finish each is given to its
 * pairing, and then the pairings are written in the list's order, with the sheets of none last. */
#include "rules/event/event_tags.h"
#include "rules/publish/steps.h"

#include <inttypes.h>
#include <stdlib.h>

static bool has_held(Publication *publication) {
    publication->failed |= publication->scratch[0].failed || publication->scratch[1].failed ||
                           publication->told_names.failed || publication->event.failed ||
                           publication->site.failed;
    return !publication->failed;
}

bool publication_add(Publication *publication, Game *game) {
    if (has_held(publication)) {
        keep_sheets(publication, game);
    }
    return has_held(publication);
}

bool publication_add_text(Publication *publication, const char *file, Slice text,
                          Relocator relocator) {
    const Record record = {.text = text};
    Cursor cursor = {text.data, {1, 1}};
    Game game = {file, 1, &record, .cursor = &cursor, .relocator = relocator};
    keep_headings(publication, &game);
    return has_held(publication);
}

/* Tells once of each spelling that is not the list's own. */
static void note_names(Publication *publication, const ScoreSheet *sheet) {
    const ResultList *const list = publication->options->list;
    const Pairing *const pairing = &list->pairings.items[sheet->pairing].pairing;
    for (Color side = WHITE; side <= BLACK; side++) {
        const TagId id = side == WHITE ? TAG_WHITE : TAG_BLACK;
        const uint32_t player = pairing->players[sheet->is_reversed ? color_other(side) : side];
        const Slice name = record_value(&sheet->kept.record, id, &publication->scratch[1]);
        if (player == NOBODY || !name_is_known(name) ||
            result_list_find(list, name, &publication->found[0], &publication->scratch[0]) ==
                NAMES_SAME) {
            continue;
        }
        const Phrase message = result_list_describe_match(list, name, player);
        const size_t told = index_count(&publication->told_names);
        if (index_add(&publication->told_names, slice_of(message.text)) == told) {
            raise_at_sheet(publication, CONCERN_NONE, sheet,
                           record_tag(&sheet->kept.record, id)->start, CODE_MATCHED_NAME,
                           slice_of(message.text));
        }
    }
}

/* The same players may have met in another event. */
static void check_day(Publication *publication, const ScoreSheet *sheet) {
    enum { DAYS_IN_MONTH = 31, MOST_DAYS_APART = 62 };
    const ResultList *const list = publication->options->list;
    const ListedPairing *const listed = &list->pairings.items[sheet->pairing];
    ExportDate due;
    ExportDate day;
    if (!listed_day(list, listed, &due) ||
        !date_read(tag_given_value(&sheet->kept.record, TAG_DATE), &day) || strchr(day.text, '?')) {
        return;
    }
    const int months = 12 * (day.year - due.year) + day.month - due.month;
    if (abs(DAYS_IN_MONTH * months + day.day - due.day) > MOST_DAYS_APART) {
        const Phrase message = phrase("this sheet is dated %s, but round %" PRIu32 " was on %s",
                                      day.text, listed->pairing.round, due.text);
        raise_at_sheet(publication, CONCERN_FAULT, sheet,
                       record_tag(&sheet->kept.record, TAG_DATE)->start, CODE_BAD_DATE,
                       slice_of(message.text));
    }
}

/* A blank form or someone's notes, which must not be published: it names nobody, and has at most a
 * few moves, none of which replays. Only a form is passed over in silence. */
static bool is_no_game(Publication *publication, const ScoreSheet *sheet, const Verdict *verdict) {
    enum { MOST_MOVES_MENTIONED = 5 };
    const Record *const record = &sheet->kept.record;
    size_t moves = 0;
    bool is = !draft_knows(&sheet->kept, slice_of("White")) &&
              !draft_knows(&sheet->kept, slice_of("Black"));
    for (uint32_t i = 0; i < record->token_count; i++) {
        moves += record->tokens[i].kind == TOKEN_MOVE;
        is &= !verdict->has_start || verdict->steps.items[i].state != STEP_PLAYED;
    }
    is &= moves <= MOST_MOVES_MENTIONED;
    if (is && (verdict->counts[SEVERITY_ERROR] || verdict->counts[SEVERITY_WARNING] ||
               verdict_result(verdict) != OUTCOME_OPEN)) {
        raise_at_sheet(publication, CONCERN_FAULT, sheet, 0, CODE_EMPTY_FILE,
                       slice_of("this has neither players nor a game, and is passed over"));
    }
    return is;
}

static void place_sheet(Publication *publication, uint32_t index) {
    ScoreSheet *const sheet = &publication->sheets.items[index];
    const Verdict *const verdict = &publication->judge.verdict;
    if (!judge_game(&publication->judge, &sheet->kept.record, publication->options->judge)) {
        publication->failed = true;
        return;
    }
    Placing placing = find_pairing(publication, &sheet->kept.record);
    sheet->is_no_game = placing.pairing == NO_RESULT && is_no_game(publication, sheet, verdict);
    if (sheet->is_no_game) {
        return;
    }
    if (verdict->status == STATUS_SKIPPED) {
        placing = (Placing){NO_RESULT,
                            false,
                            {"its Variant tag names another game than Alice Chess (if that is "
                             "wrong, use --variant alice)"}};
    } else if (placing.pairing != NO_RESULT &&
               publication->sheets_of[placing.pairing].count == MOST_SHEETS_OF_GAME) {
        placing = (Placing){NO_RESULT, false,
                            phrase("its pairing already has %d sheets", MOST_SHEETS_OF_GAME)};
    }
    sheet->pairing = placing.pairing;
    sheet->is_reversed = placing.is_reversed;
    if (placing.pairing == NO_RESULT) {
        raise_at_sheet(publication, CONCERN_NO_PAIRING, sheet, sheet->header, CODE_UNLISTED_GAME,
                       slice_of(placing.why_not.text));
        return;
    }
    publication->failed |= !ARRAY_PUSH(publication->sheets_of[placing.pairing], index);
    publication->placed++;
    note_names(publication, sheet);
    check_day(publication, sheet);
}

/* The value that most of the pairings' sheets give the tag. */
static void add_commonest(Publication *publication, TagId id, Buffer *out) {
    Index values = {0};
    Numbers counts = {0};
    size_t best = 0;
    for (size_t i = 0; i < publication->sheets.count && !publication->failed; i++) {
        const ScoreSheet *const sheet = &publication->sheets.items[i];
        const Slice value =
            text_trim(record_value(&sheet->kept.record, id, &publication->scratch[0]));
        if (sheet->pairing == NO_RESULT || !name_is_known(value)) {
            continue;
        }
        const size_t number = index_add(&values, value);
        if (number == INDEX_NONE || (number >= counts.count && !ARRAY_PUSH(counts, 0))) {
            publication->failed = true;
        } else if (++counts.items[number] > counts.items[best]) {
            best = number;
        }
    }
    if (counts.count) {
        buffer_add(out, index_text(&values, best));
    }
    index_free(&values);
    free(counts.items);
}

static void report_missing_sheet(Publication *publication, const ListedPairing *listed) {
    const ResultList *const list = publication->options->list;
    const Phrase message =
        phrase("round %" PRIu32 " has no sheet with the moves of %s", listed->pairing.round,
               result_list_describe(list, &listed->pairing).text);
    Report report = result_list_place(list, listed->location);
    report.code = CODE_MISSING_RECORD;
    report.message = slice_of(message.text);
    if (options_grade(publication->options->judge, report.code, false, false, &report.severity)) {
        publication->report(publication->context, CONCERN_NO_SHEET, &report);
    }
}

static void publish_pairing(Publication *publication, uint32_t index) {
    const ListedPairing *const listed = &publication->options->list->pairings.items[index];
    const Numbers *const sheets = &publication->sheets_of[index];
    JoinedSheets joined = join_sheets(publication, sheets->items, sheets->count);
    if (publication->failed) {
        return;
    }
    check_results(publication, &joined, index);
    if (joined.main && joined.main->written) {
        publication->games++;
    } else if (listed->pairing.kind == PAIRING_PLAYED) {
        report_missing_sheet(publication, listed);
    }
    write_pairing(publication, &joined, index);
}

bool publication_finish(Publication *publication) {
    const ResultList *const list = publication->options->list;
    publication->sheets_of = calloc(list->pairings.count + 1, sizeof(Numbers));
    publication->failed |= !publication->sheets_of;
    index_pairings(publication);
    for (uint32_t i = 0; i < publication->sheets.count && has_held(publication); i++) {
        place_sheet(publication, i);
    }
    buffer_add(&publication->event, list->event);
    if (!list->event.length) {
        add_commonest(publication, TAG_EVENT, &publication->event);
    }
    buffer_add_text(&publication->event, publication->event.length ? "" : "?");
    add_commonest(publication, TAG_SITE, &publication->site);
    for (uint32_t i = 0; i < list->pairings.count && has_held(publication); i++) {
        publish_pairing(publication, i);
    }
    for (uint32_t i = 0; i < publication->sheets.count && has_held(publication); i++) {
        const ScoreSheet *const sheet = &publication->sheets.items[i];
        if (sheet->pairing == NO_RESULT && !sheet->is_no_game) {
            const JoinedSheets joined = join_sheets(publication, &i, 1);
            if (!publication->failed) {
                write_stray_sheet(publication, &joined);
            }
        }
    }
    return has_held(publication);
}

bool publication_renews(Publication *publication, const Record *record) {
    if (!record_has_moves(record) || record_is_uncounted(record)) {
        return true;
    }
    const Placing placing = find_pairing(publication, record);
    bool has_moves = false;
    for (size_t i = 0;
         placing.pairing != NO_RESULT && i < publication->sheets_of[placing.pairing].count; i++) {
        const uint32_t sheet = publication->sheets_of[placing.pairing].items[i];
        has_moves |= record_has_moves(&publication->sheets.items[sheet].kept.record);
    }
    return has_moves;
}

static void free_each(Numbers *all, size_t count) {
    for (size_t i = 0; all && i < count; i++) {
        free(all[i].items);
    }
    free(all);
}

void publication_free(Publication *publication) {
    const ResultList *const list = publication->options->list;
    for (size_t i = 0; i < publication->sheets.count; i++) {
        draft_free(&publication->sheets.items[i].kept);
        buffer_free(&publication->sheets.items[i].file);
    }
    for (size_t i = 0; i < MOST_SHEETS_OF_GAME; i++) {
        judge_free(&publication->versions[i].judge);
        written_line_free(&publication->versions[i].line);
        repaired_record_free(&publication->versions[i].repaired);
    }
    for (size_t i = 0; i < 2; i++) {
        free(publication->found[i].items);
        buffer_free(&publication->scratch[i]);
    }
    free(publication->sheets.items);
    free_each(publication->pairings_of, list->bearers.count);
    free_each(publication->sheets_of, list->pairings.count);
    index_free(&publication->told_names);
    buffer_free(&publication->event);
    buffer_free(&publication->site);
    draft_free(&publication->draft);
    judge_free(&publication->judge);
}
