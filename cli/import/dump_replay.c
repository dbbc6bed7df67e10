/* Walks a judged game and its document side by side. The comparison only spares the game a comment
 * for each field that is plainly true; whatever else a field says is handed to the judge, which
 * decides. A move's node is known by the offset at which it was written. */
#include "cli/import/dump_to_parts.h"

#include "rules/claims/dump_claims.h"
#include "rules/core/fen.h"
#include "rules/verdict/walk.h"

typedef struct {
    const Document *document;
    Buffer *scratch;
    Walk walk;
    bool walk_ended;
} FieldComparison;

bool dump_fen_is_of(Slice text, const Position *pos) {
    const FenText fen = fen_of(pos);
    text = text_trim(text);
    return text.length <= strlen(fen.text) && memcmp(fen.text, text.data, text.length) == 0 &&
           (fen.text[text.length] == ' ' || fen.text[text.length] == '\0');
}

static void compare_position(FieldComparison *comparison, Node *map, const Position *pos) {
    Node *const fen = dump_field(map, FIELD_FEN);
    Node *const boards = dump_field(map, FIELD_BOARDS);
    if (fen) {
        fen->disagrees = !dump_fen_is_of(node_text(comparison->document, fen), pos);
    }
    if (boards) {
        dump_boards_as_fen(buffer_cleared(comparison->scratch), comparison->document, boards);
        boards->disagrees = !dump_fen_is_of(buffer_slice(comparison->scratch), pos);
    }
}

/* Steps to the first ply that ends after the offset; false if there is none, or it was not made. */
static bool walk_to_move(FieldComparison *comparison, uint32_t offset) {
    Walk *const walk = &comparison->walk;
    while (!comparison->walk_ended &&
           (walk->index == NO_TOKEN || !token_is_ply(walk->token) || walk->token->end <= offset)) {
        comparison->walk_ended = !walk_next(walk);
    }
    return !comparison->walk_ended && step_was_made(walk->step);
}

static void compare_move(FieldComparison *comparison, Node *move) {
    const Document *const document = comparison->document;
    const Walk *const walk = &comparison->walk;
    const Move *const played = walk->step->state == STEP_PLAYED ? &walk->step->move : NULL;
    const Node *const spelling = dump_move_spelling(document, move);
    FOR_EACH_ITEM(claim, move) {
        if (dump_field_is_move_claim((DumpField)claim->field) && claim->kind == NODE_SCALAR &&
            claim != spelling) {
            claim->disagrees = !dump_claim_holds(
                &walk->line->before, played, node_key(document, claim), node_text(document, claim));
        }
    }
    compare_position(comparison, move, &walk->line->now);
}

/* Returns whether all of the line's own moves were made. */
static bool compare_line(FieldComparison *comparison, Node *line) {
    FOR_EACH_ITEM(move, line) {
        if (!walk_to_move(comparison, move->written_at)) {
            return false;
        }
        compare_move(comparison, move);
        Node *const variations = dump_field(move, FIELD_VARIATIONS);
        FOR_EACH_ITEM(variation, variations) {
            compare_line(comparison, variation);
        }
    }
    return true;
}

void dump_replay_compare(Document *document, const Record *record, const Verdict *verdict,
                         bool is_whole, Buffer *scratch) {
    Node *const game = document->nodes.items;
    Node *const start = dump_field(game, FIELD_START);
    Node *const ending = dump_field(game, FIELD_ENDING);
    FieldComparison comparison;
    comparison.document = document;
    comparison.scratch = scratch;
    comparison.walk_ended = false;
    if (!verdict->has_start) {
        return;
    }
    walk_start(&comparison.walk, record, verdict, WALK_POSITIONS);
    if (start) {
        start->disagrees = !dump_fen_is_of(node_text(document, start), &verdict->start);
    }
    const bool all_made = compare_line(&comparison, dump_field(game, FIELD_MOVES));
    /* Once `unplayed` has been mended, the game goes on beyond what these two describe. */
    const bool was_mended = dump_field(game, FIELD_UNPLAYED) && verdict->replayed;
    if (!all_made || !is_whole || was_mended) {
        return;
    }
    compare_position(&comparison, dump_field(game, FIELD_FINAL), &verdict->final);
    if (ending) {
        const char *const name = ending_name(verdict->ending);
        ending->disagrees = !name || !slice_is(node_text(document, ending), name);
    }
}
