/* The likeliest reading of one game, as `repair` finds it, alone or with the other player's sheet.
 * It comes as its edits, each doubtful one with the moves to choose among; as its score, for a
 * preview; and as the repaired sheets in PGN, for accepting. A choice is a list of pins, which the
 * page hands back unread. As with `repair --in-place`, both sheets stay, so neither loses a note.
 */
#include "cli/output/pages/page.h"
#include "cli/web/engine/engine.h"
#include "rules/repair/apply.h"
#include "rules/write/pgn.h"

#include <stdlib.h>

/* A pin travels as the numbers of its fields. */
enum { PIN_PLY, PIN_FROM, PIN_TO, PIN_PIECE, PIN_PROMOTION, PIN_FACTS, PIN_FIELDS };

typedef ARRAY(Pin) PinList;

typedef struct {
    uint32_t games[MOST_SHEETS]; /* their numbers; the second is 0 if there is one sheet */
    WrittenLine other;
    PinList pins;
    Repair repair;
    Buffer text;
} Mending;

static void add_pin(Buffer *out, uint32_t ply, ReadMove read) {
    buffer_printf(out, "%u %u %u %u %u %u ", (unsigned)ply, read.move.from, read.move.to,
                  read.move.piece, read.move.promotion, read.facts);
}

static bool read_pins(PinList *pins, Slice text) {
    while (text_trim(text).length) {
        uint64_t fields[PIN_FIELDS] = {0};
        for (size_t i = 0; i < PIN_FIELDS; i++) {
            slice_read_number(text_next_word(&text), &fields[i]);
        }
        const Move move = {(uint8_t)fields[PIN_FROM], (uint8_t)fields[PIN_TO],
                           (uint8_t)fields[PIN_PIECE], (uint8_t)fields[PIN_PROMOTION]};
        const Pin pin = {(uint32_t)fields[PIN_PLY], move, (MoveFacts)fields[PIN_FACTS]};
        if (!ARRAY_PUSH(*pins, pin)) {
            return false;
        }
    }
    return true;
}

static const WrittenLine *sheet_of(const Mending *mending, size_t which) {
    return which ? &mending->other : &mending->repair.sheet;
}

/* Without a rival, the choice is the edit as it stands. A deletion stands or falls with the move,
 * or the end, that comes after it. */
static void write_choice(Tree *tree, Mending *mending, const WrittenLine *sheet, const Edit *edit,
                         const ReadMove *rival) {
    const Candidate *const best = mending->repair.candidates.items;
    const Counter counter = written_line_counter(sheet, edit->ply);
    Phrase label = phrase_numbered(counter, describe_new_moves(sheet, best, edit, rival).text);
    Buffer *const pins = buffer_cleared(&mending->text);
    if (rival) {
        add_pin(pins, edit->rival_ply, *rival);
    } else {
        for (uint32_t ply = edit->ply; ply == edit->ply || ply < edit->ply + edit->plies; ply++) {
            add_pin(pins, ply, ply < best->moves.count ? best->moves.items[ply] : (ReadMove){0});
        }
    }
    if (!rival && edit->kind == EDIT_DELETE) {
        label = phrase("Leave out %s", describe_entries(sheet, edit->at, edit->taken).text);
    }
    tree_open_map(tree, NULL, TREE_FLOW);
    tree_text(tree, "label", label.text);
    tree_slice(tree, "pins", buffer_slice(pins));
    tree_close_map(tree);
}

static void write_edit(Tree *tree, Mending *mending, size_t which, const Edit *edit) {
    const WrittenLine *const sheet = sheet_of(mending, which);
    tree_open_map(tree, NULL, TREE_FLOW);
    tree_number(tree, "game", mending->games[which]);
    tree_text(tree, "kind", EDIT_NAMES[edit->kind]);
    tree_number(tree, "ply", edit->ply);
    tree_number(tree, "plies", edit->plies);
    tree_text(tree, "was", describe_entries(sheet, edit->at, edit->taken).text);
    tree_text(tree, "words", describe_edit(sheet, mending->repair.candidates.items, edit).text);
    tree_text(tree, "reason",
              edit->kind == EDIT_KEEP ? "another move is nearly as likely" : describe_reason(edit));
    tree_open_list(tree, "choices", TREE_FLOW);
    if (!edit->certain) {
        write_choice(tree, mending, sheet, edit, NULL);
        for (uint32_t i = 0; i < edit->rival_count; i++) {
            write_choice(tree, mending, sheet, edit, &edit->rivals[i]);
        }
    }
    tree_close_list(tree);
    tree_close_map(tree);
}

/* A disputed move needs no entry of its own, since the other sheet's edit names it. */
static void write_edits(Tree *tree, Mending *mending) {
    tree_open_list(tree, "edits", TREE_FLOW);
    for (size_t which = 0; which < MOST_SHEETS; which++) {
        const Edits *const edits = &mending->repair.candidates.items[0].edits[which];
        for (size_t i = 0; i < edits->count; i++) {
            if (!edits->items[i].is_disputed) {
                write_edit(tree, mending, which, &edits->items[i]);
            }
        }
    }
    tree_close_list(tree);
}

/* repair_apply mends a repair's first sheet, so it is given a view in which this one is first. */
static bool apply_to_sheet(RepairedRecord *repaired, const Mending *mending, size_t which) {
    Candidate reading = mending->repair.candidates.items[0];
    reading.edits[0] = reading.edits[which];
    const Repair view = {.sheet = *sheet_of(mending, which),
                         .candidates = {.items = &reading, .count = 1}};
    return repair_apply(repaired, engine.game.record, &view, 0);
}

static void write_sheet(Tree *tree, Mending *mending, size_t which) {
    const JudgeOptions *const options = &engine.settings.judge;
    RepairedRecord repaired = {0};
    Judge judge = {0};
    if (games_open(mending->games[which]) && apply_to_sheet(&repaired, mending, which) &&
        judge_game(&judge, &repaired.record, options)) {
        const Game game = {.record = &repaired.record, .verdict = &judge.verdict};
        pgn_write_game(buffer_cleared(&mending->text), game.record, game.verdict, &(ExportStyle){0},
                       options);
        tree_open_map(tree, NULL, TREE_FLOW);
        answer_game_span(tree);
        tree_bool(tree, "changes", mending->repair.candidates.items[0].edits[which].count > 0);
        tree_slice(tree, "text", text_trim(buffer_slice(&mending->text)));
        tree_text(tree, "status", STATUS_NAMES[judge.verdict.status]);
        tree_open_map(tree, "score", TREE_FLOW);
        page_game_write_score(tree, &game, NULL, &engine.scratch);
        tree_close_map(tree);
        tree_close_map(tree);
    } else {
        tree->out->failed = true;
    }
    judge_free(&judge);
    repaired_record_free(&repaired);
}

static void write_reading(Tree *tree, Mending *mending) {
    const Candidate *const best = mending->repair.candidates.items;
    tree_open_map(tree, "reading", TREE_FLOW);
    if (best->first_goes_on || best->second_goes_on) {
        tree_number(tree, "stopsEarlier", mending->games[best->first_goes_on]);
    }
    write_edits(tree, mending);
    tree_open_list(tree, "sheets", TREE_FLOW);
    for (size_t which = 0; which < MOST_SHEETS && mending->games[which]; which++) {
        write_sheet(tree, mending, which);
    }
    tree_close_list(tree);
    tree_close_map(tree);
}

/* These two return false after they have answered why. */
static bool open_sheet(uint32_t number) {
    if (!games_open(number)) {
        return false;
    }
    const Game *const game = &engine.game;
    if (!game->verdict->has_start || game->verdict->status == STATUS_SKIPPED ||
        game->record->limit != LIMIT_NONE) {
        answer_error(phrase("Game %u has no moves that can be compared.", (unsigned)number).text);
        return false;
    }
    return true;
}

static bool open_both_sheets(Mending *mending) {
    if (!open_sheet(mending->games[1])) {
        return false;
    }
    if (!written_line_read(&mending->other, engine.game.record, engine.game.verdict)) {
        answer_error("The page has run out of memory.");
        return false;
    }
    if (!open_sheet(mending->games[0])) {
        return false;
    }
    if (pos_differences(&mending->other.start, &engine.game.verdict->start)) {
        answer_error("The two games start from different positions.");
        return false;
    }
    return true;
}

static void answer_repair(Mending *mending) {
    Repair *const repair = &mending->repair;
    Tree *const tree = answer_begin();
    bool had_memory = read_pins(&mending->pins, buffer_slice(&engine.argument));
    RepairLimits limits = REPAIR_USUAL_LIMITS;
    limits.pins = (Pins){mending->pins.items, mending->pins.count};
    had_memory = had_memory && repair_find(repair, engine.game.record, engine.game.verdict,
                                           mending->games[1] ? &mending->other : NULL, limits);
    tree_bool(tree, "certain", repair->certain);
    tree_bool(tree, "exhausted", repair->exhausted);
    tree_bool(tree, "movesDiffer", repair->differences.count > 0);
    tree_bool(tree, "resultsDiffer", repair_results_differ(repair));
    if (had_memory && repair->candidates.count) {
        write_reading(tree, mending);
    }
    answer_end();
    engine.answer.failed |= !had_memory || mending->text.failed;
}

void engine_repairs(uint32_t number, uint32_t other) {
    Mending mending = {.games = {number, other}};
    if (other ? open_both_sheets(&mending) : games_open(number)) {
        answer_repair(&mending);
    }
    repair_free(&mending.repair);
    written_line_free(&mending.other);
    free(mending.pins.items);
    buffer_free(&mending.text);
}
