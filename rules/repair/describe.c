/* When a repair is called for, and what it says in words. */
#include "rules/repair/script.h"

#include <stdlib.h>

const char *const EDIT_NAMES[] = {"replace", "insert", "delete", "swap"};

static uint32_t main_line_failure(const Record *record, const Verdict *verdict) {
    uint32_t depth = 0;
    for (uint32_t i = 0; i < record->token_count && verdict->has_start && !verdict->replayed; i++) {
        depth += (uint32_t)(record->tokens[i].kind == TOKEN_OPEN) -
                 (record->tokens[i].kind == TOKEN_CLOSE);
        if (depth == 0 && verdict->steps.items[i].state == STEP_FAILED) {
            return i;
        }
    }
    return NO_TOKEN;
}

bool repair_is_needed(const Record *record, const Verdict *verdict) {
    return main_line_failure(record, verdict) != NO_TOKEN;
}

/* A failure in the main line has the game's final position before it, which most others lack. */
bool repair_is_about(const Record *record, const Verdict *verdict, const Finding *finding) {
    const Scene *const scene = verdict_scene(verdict, finding);
    return finding->stops && scene && !pos_differences(&scene->before, &verdict->final) &&
           (uint32_t)finding->place.token == main_line_failure(record, verdict);
}

Phrase repair_entries_text(const WrittenLine *sheet, uint32_t at, uint32_t count) {
    enum { MOST_SHOWN = 4 };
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

static void note_new_move(const WrittenLine *sheet, EditText *text, uint32_t index,
                          const Position *pos, Move move) {
    enum { MOST_SHOWN = 4 };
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

bool repair_describe(const WrittenLine *sheet, const Theory *theory, RepairedGame *game) {
    Script script = {0};
    game->moves.count = 0;
    const bool good =
        script_build(&script, sheet, theory) && ARRAY_RESERVE(game->moves, script.count);
    uint32_t shift = 0; /* plies gained so far, modulo 2^32 */
    for (uint32_t e = 0; e < theory->edit_count; e++) {
        const Edit *const edit = &theory->edits[e];
        const uint32_t plies = edit->at + shift;
        const uint32_t halves = plies + sheet->start.turn;
        game->edits[e] = (EditText){
            .counter = {plies, script_start(sheet).number + halves / 2, (Color)(halves % 2)},
            .was = repair_entries_text(sheet, edit->at, edit->taken)};
        shift += plies_of(edit) - edit->taken;
    }
    Stage stage = script_start(sheet);
    Stage next;
    for (uint32_t ply = 0;
         good && ply < script.count && script_play(sheet, &script.items[ply], &stage, &next);
         ply++) {
        for (uint32_t e = 0; e < theory->edit_count; e++) {
            const uint32_t index = ply - game->edits[e].counter.plies;
            if (index < plies_of(&theory->edits[e])) {
                note_new_move(sheet, &game->edits[e], index, &stage.position, next.last);
            }
        }
        game->moves.items[game->moves.count++] = next.last;
        stage = next;
    }
    free(script.items);
    return good;
}

Phrase repair_edit_words(const Edit *edit, const EditText *text) {
    const char *const why = slip_words(edit->slip);
    switch (edit->kind) {
    case EDIT_INSERT:
        return phrase("insert %s (%s)", phrase_numbered(text->counter, text->now.text).text, why);
    case EDIT_DELETE:
        return phrase("delete %s (%s)", phrase_numbered(text->counter, text->was.text).text, why);
    default:
        return phrase("%s for %s (%s)", phrase_numbered(text->counter, text->now.text).text,
                      text->was.text, why);
    }
}
