/* The candidates that `repair` lists for one game. Each comes as the game's text with the repair
 * made, for accepting, and as the score of that text, for a preview. */
#include "cli/output/pages/page_game.h"
#include "cli/web/engine/engine.h"
#include "rules/repair/repair.h"

static void write_candidate(Tree *tree, const Repair *repair, size_t index, Reader *reader) {
    ReadSettings settings = engine.text_settings;
    Buffer text = {0};
    Game game;
    settings.format = engine.reader.stream.state.format;
    tree->out->failed |= !repair_apply_to_text(&text, engine.game.record, repair, index);
    if (reader_first(reader, &settings, "-", buffer_slice(&text), &game) == READ_GAME) {
        tree_open_map(tree, NULL, LAYOUT_FLOW);
        tree_open_list(tree, "edits", LAYOUT_FLOW);
        for (size_t i = 0; i < repair->candidates.items[index].edit_count; i++) {
            tree_text(tree, NULL, repair_edit_words(&repair->candidates.items[index].edits[i]).text);
        }
        tree_close_list(tree);
        tree_slice(tree, "text", buffer_slice(&text));
        tree_text(tree, "status", STATUS_NAMES[game.verdict->status]);
        tree_open_map(tree, "score", LAYOUT_FLOW);
        page_game_write_score(tree, &game, NULL, &engine.scratch);
        tree_close_map(tree);
        tree_close_map(tree);
    }
    tree->out->failed |= reader->failed;
    buffer_free(&text);
}

void engine_repairs(uint32_t number) {
    if (!games_open(number)) {
        return;
    }
    const Record *const record = engine.game.record;
    Repair repair = {0};
    Reader reader = {0};
    Tree tree;
    answer_begin(&tree);
    engine.answer.failed |=
        !repair_find(&repair, record, engine.game.verdict, NULL, REPAIR_USUAL_LIMITS);
    answer_span(&tree, 0, record->text.length);
    tree_bool(&tree, "certain", repair.certain);
    tree_bool(&tree, "exhausted", repair.exhausted);
    tree_open_list(&tree, "candidates", LAYOUT_FLOW);
    for (size_t i = 0; i < repair.candidates.count; i++) {
        write_candidate(&tree, &repair, i, &reader);
    }
    tree_close_list(&tree);
    answer_end(&tree);
    reader_free(&reader);
    repair_free(&repair);
}
