/* What the page hands out, from the program's own writers: the games as `convert` and `annotate`
 * write them, and the table of `tournament`. Also the choices that the page's menus offer. */
#include "cli/output/events/event_formats.h"
#include "cli/output/games/csv.h"
#include "cli/output/pages/page.h"
#include "cli/web/engine/engine.h"
#include "rules/event/tournament.h"
#include "rules/write/pgn.h"

void engine_write(void) {
    const Slice form = buffer_slice(&engine.argument);
    const ExportStyle style = {.annotate = slice_is(form, "annotated")};
    const JudgeOptions *const options = &engine.settings.judge;
    const Game *const game = &engine.game;
    Buffer text = {0};
    uint64_t lost_variations = 0;
    Tree *const tree = answer_begin();
    tree_open_list(tree, "keptAsWritten", TREE_FLOW);
    games_rewind();
    while (games_next()) {
        if (game->record->limit != LIMIT_NONE) {
            answer_error(phrase("Game %llu is past a limit and would be lost, so nothing is saved.",
                                (unsigned long long)game->number)
                             .text);
            buffer_free(&text);
            return;
        }
        if (!style.annotate && !export_is_sound(game->verdict, &style)) {
            tree_number(tree, NULL, game->number);
        }
        if (slice_is(form, "csv")) {
            lost_variations += csv_write_game(&text, game->record, game->verdict, &style, options);
        } else {
            pgn_write_game(&text, game->record, game->verdict, &style, options);
        }
    }
    tree_close_list(tree);
    tree_slice(tree, "text", buffer_slice(&text));
    tree_number(tree, "lostVariations", lost_variations);
    answer_end();
    engine.answer.failed |= text.failed;
    buffer_free(&text);
}

typedef void TableWriter(Buffer *out, const Tournament *tournament);

static void write_sections(Buffer *out, const Tournament *tournament) {
    for (size_t i = 0; i < tournament->events.count; i++) {
        event_write_html(out, tournament, &tournament->events.items[i]);
    }
}

static void write_page(Buffer *out, const Tournament *tournament) {
    page_begin_standings(out, tournament);
    write_sections(out, tournament);
    page_end_standings(out);
}

static void write_csv(Buffer *out, const Tournament *tournament) {
    for (size_t i = 0; i < tournament->events.count; i++) {
        event_write_csv(out, tournament, &tournament->events.items[i]);
    }
}

static void answer_table(TableWriter *write) {
    Tournament tournament = {
        .options = {.judge = &engine.settings.judge, .fold = engine_fold, .keeps_findings = true}};
    if (engine.argument.length) {
        const Phrase problem =
            tiebreaks_read(&tournament.options.tiebreaks, buffer_slice(&engine.argument));
        if (problem.text[0]) {
            answer_error(phrase("The tie-breaks cannot be used: %s.", problem.text).text);
            return;
        }
    }
    bool had_memory = true;
    games_rewind();
    while (had_memory && games_next()) {
        engine.game.file = "text"; /* standings.js turns "text:31:24" into "line 31" */
        had_memory = tournament_add(&tournament, &engine.game);
    }
    had_memory = had_memory && tournament_finish(&tournament);

    Buffer text = {0};
    if (had_memory) {
        write(&text, &tournament);
    }
    answer_text("text", buffer_slice(&text));
    engine.answer.failed |= !had_memory || text.failed;
    buffer_free(&text);
    tournament_free(&tournament);
}

void engine_table(void) {
    answer_table(write_sections);
}

void engine_table_page(void) {
    answer_table(write_page);
}

void engine_table_csv(void) {
    answer_table(write_csv);
}

void engine_menus(void) {
    Tree *const tree = answer_begin();
    tree_open_list(tree, "letters", TREE_FLOW);
    for (size_t i = 0; i < LETTER_SET_COUNT; i++) {
        tree_open_map(tree, NULL, TREE_FLOW);
        tree_text(tree, "name", LETTER_SETS[i].name);
        tree_text(tree, "letters", letters_spelled(&LETTER_SETS[i]).text);
        tree_close_map(tree);
    }
    tree_close_list(tree);
    tree_open_list(tree, "tiebreaks", TREE_FLOW);
    for (const Tiebreak *tiebreak = TIEBREAKS; tiebreak->name; tiebreak++) {
        tree_open_map(tree, NULL, TREE_FLOW);
        tree_text(tree, "name", tiebreak->name);
        tree_text(tree, "meaning", tiebreak->meaning);
        tree_close_map(tree);
    }
    tree_close_list(tree);
    answer_end();
}
