/* Puts edits into words. The new moves are spelled in the sheet's own piece letters, which takes a
 * replay of the repaired game, and are numbered by their place in that game. */
#include "rules/repair/describe.h"

enum { MOST_SHOWN = 4 }; /* moves of one edit */

const char *const EDIT_NAMES[] = {"replace", "insert", "delete", "swap"};

Phrase repair_entries_text(const WrittenLine *sheet, uint32_t at, uint32_t count) {
    Phrase text = {""};
    for (uint32_t i = 0; i < count && i < MOST_SHOWN; i++) {
        const Slice written = entry_text(sheet, &sheet->entries.items[at + i]);
        const Phrase quote = written.length ? phrase_quote(written) : phrase("--");
        if (strlen(text.text) + strlen(quote.text) < PHRASE_SIZE / 2) {
            phrase_append(&text, "%s%s", i ? " " : "", quote.text);
        }
    }
    phrase_append(&text, "%s", count > MOST_SHOWN ? " ..." : "");
    return text;
}

static void note_new_move(const WrittenLine *sheet, DescribedEdit *text, uint32_t index,
                          const Position *pos, Move move) {
    const Notation notation = notation_in(&sheet->reading.letters);
    const MoveText spelled = san_text(move, san_facts(pos, move), &notation);
    if (index < COUNT_OF(text->spelled)) {
        text->spelled[index] = spelled;
    }
    if (index <= MOST_SHOWN) {
        phrase_append(&text->now, "%s%s", index ? " " : "",
                      index < MOST_SHOWN ? spelled.text : "...");
    }
}

static uint32_t plies_of(const Edit *edit) {
    return edit->kind == EDIT_SWAP ? edit->taken : edit->move_count;
}

Counter repair_counter_at(const WrittenLine *sheet, uint32_t plies) {
    const uint32_t halves = plies + sheet->start.turn;
    return (Counter){plies, replay_state_start(sheet).number + halves / 2, (Color)(halves % 2)};
}

bool repair_describe(Candidate *candidate, const WrittenLine *sheet, const EditSet *set) {
    uint32_t added = 0;
    uint32_t taken = 0;
    candidate->cost = set->cost;
    candidate->edit_count = set->edit_count;
    for (uint32_t i = 0; i < set->edit_count; i++) {
        const Edit *const edit = &set->edits[i];
        candidate->edits[i] =
            (DescribedEdit){.edit = *edit,
                            .counter = repair_counter_at(sheet, edit->at - taken + added),
                            .was = repair_entries_text(sheet, edit->at, edit->taken)};
        added += plies_of(edit);
        taken += edit->taken;
    }
    if (!edited_line_moves(&candidate->moves, sheet, set)) {
        return false;
    }
    Position pos = sheet->start;
    for (uint32_t ply = 0; ply < candidate->moves.count; ply++) {
        const Move move = candidate->moves.items[ply];
        for (uint32_t i = 0; i < set->edit_count; i++) {
            DescribedEdit *const text = &candidate->edits[i];
            if (ply >= text->counter.plies && ply < text->counter.plies + plies_of(&text->edit)) {
                note_new_move(sheet, text, ply - text->counter.plies, &pos, move);
            }
        }
        move_play(&pos, move, &pos);
    }
    return true;
}

/* "9.h3 for b3 (the characters look alike)" */
static Phrase edit_words(const DescribedEdit *text) {
    const char *const why = slip_words(text->edit.slip);
    switch (text->edit.kind) {
    case EDIT_INSERT:
        return phrase("insert %s (%s)", phrase_numbered(text->counter, text->now.text).text, why);
    case EDIT_DELETE:
        return phrase("delete %s (%s)", phrase_numbered(text->counter, text->was.text).text, why);
    default:
        return phrase("%s for %s (%s)", phrase_numbered(text->counter, text->now.text).text,
                      text->was.text, why);
    }
}

Phrase repair_edit_comment(const DescribedEdit *text) {
    return phrase("[%%repair %s] %s", EDIT_NAMES[text->edit.kind], edit_words(text).text);
}

void repair_candidate_words(Buffer *out, const Candidate *candidate) {
    if (!candidate->edit_count) {
        buffer_add_text(out, "the first sheet as it stands");
    }
    for (uint32_t i = 0; i < candidate->edit_count; i++) {
        buffer_add_text(out, i ? "; " : "");
        buffer_add_text(out, edit_words(&candidate->edits[i]).text);
    }
}
