/* Writes the candidates for one game: as a numbered list under the error that they answer, or as
 * one JSON object. */
#include "cli/output/games/repairs.h"

#include "cli/output/escape.h"
#include "cli/output/reports/report.h"

#include <inttypes.h>

static Phrase side_of_difference(const WrittenLine *sheet, const Difference *difference,
                                 size_t which) {
    return repair_entries_text(which ? sheet->other : sheet, difference->at[which],
                               difference->count[which]);
}

static void write_differences(Buffer *out, const WrittenLine *sheet) {
    for (size_t i = 0; i < sheet->differences.count; i++) {
        const Difference *const difference = &sheet->differences.items[i];
        buffer_printf(out, "  the sheets differ at %s ",
                      phrase_numbered(repair_counter_at(sheet, difference->at[0]), "").text);
        for (size_t which = 0; which < 2; which++) {
            buffer_add_text(out, which ? ", the second has " : "the first has ");
            escape_terminal(out, slice_of(difference->count[which]
                                              ? side_of_difference(sheet, difference, which).text
                                              : "nothing"));
        }
        buffer_add_char(out, '\n');
    }
}

static void write_opening(Buffer *out, Game *game, Buffer *scratch) {
    buffer_printf(buffer_cleared(scratch), "%s: ", game->file);
    report_game_title(scratch, game->number, game->record);
    escape_terminal(out, buffer_slice(scratch));
    buffer_add_char(out, '\n');
    for (size_t i = 0; i < game->verdict->findings.count; i++) {
        const Finding *const finding = &game->verdict->findings.items[i];
        if (finding->stops && (!game->verdict->has_start || finding->place.ply == 0 ||
                               repair_is_about(game->record, game->verdict, finding))) {
            const Report report = game_report(game, finding);
            buffer_printf(out, report.sheet.data ? "  " : "  line %" PRIu64 ": ",
                          report.location.line);
            escape_terminal(out, hosted_message(scratch, &report));
            buffer_add_char(out, '\n');
        }
    }
}

static void write_conclusion(Buffer *out, const Repair *repair) {
    if (repair->certain) {
        buffer_add_text(out, "  certain: no other reading comes close\n");
    } else if (repair->tied > 1) {
        buffer_printf(out, "  not certain: %zu readings tie for first, the most plausible on top\n",
                      repair->tied);
    } else if (repair->candidates.count) {
        buffer_add_text(out, "  not certain\n");
    } else {
        buffer_add_text(out, "  no repair was found\n");
    }
    if (repair->exhausted) {
        buffer_add_text(out,
                        "  the search ran out of its budget, so there may be better readings\n");
    }
}

void repairs_write_text(Buffer *out, Game *game, const Repair *repair, const SheetName *other,
                        Buffer *scratch) {
    write_opening(out, game, scratch);
    if (other) {
        buffer_add_text(out, "  the second sheet is ");
        escape_terminal(out, other->file);
        buffer_printf(out, ": game %" PRIu64 "\n", other->number);
    }
    write_differences(out, &repair->sheet);
    if (repair_results_differ(repair)) {
        buffer_printf(out, "  the results differ: the first has %s, the second has %s\n",
                      outcome_text(repair->sheet.result),
                      outcome_text(repair->sheet.other->result));
        if (game->verdict->replayed && !repair->sheet.differences.count) {
            return;
        }
    }
    for (size_t i = 0; i < repair->candidates.count; i++) {
        const Candidate *const candidate = &repair->candidates.items[i];
        buffer_printf(out, "  %2zu%c cost %-5s", i + 1, candidate->is_tied ? '=' : '.',
                      decimal_of(candidate->cost).text);
        repair_candidate_words(buffer_cleared(scratch), candidate);
        escape_terminal(out, buffer_slice(scratch));
        buffer_add_char(out, '\n');
    }
    write_conclusion(out, repair);
}

static void write_candidate(Tree *tree, const Candidate *candidate) {
    tree_open_map(tree, NULL, TREE_FLOW);
    tree_decimal(tree, "cost", candidate->cost);
    tree_open_list(tree, "edits", TREE_FLOW);
    for (uint32_t i = 0; i < candidate->edit_count; i++) {
        const DescribedEdit *const text = &candidate->edits[i];
        tree_open_map(tree, NULL, TREE_FLOW);
        tree_number(tree, "ply", text->counter.plies + 1);
        tree_text(tree, "op", EDIT_NAMES[text->edit.kind]);
        tree_text(tree, "was", text->was.text);
        tree_text(tree, "now", text->now.text);
        tree_text(tree, "reason", slip_words(text->edit.slip));
        tree_close_map(tree);
    }
    tree_close_list(tree);
    tree_open_list(tree, "moves", TREE_FLOW);
    for (size_t i = 0; i < candidate->moves.count; i++) {
        tree_text(tree, NULL, san_text(candidate->moves.items[i], 0, &NOTATION_UCI).text);
    }
    tree_close_list(tree);
    tree_close_map(tree);
}

static void write_json_differences(Tree *tree, const WrittenLine *sheet) {
    tree_open_list(tree, "differences", TREE_FLOW);
    for (size_t i = 0; i < sheet->differences.count; i++) {
        const Difference *const difference = &sheet->differences.items[i];
        tree_open_map(tree, NULL, TREE_FLOW);
        tree_number(tree, "ply", difference->at[0] + 1);
        tree_text(tree, "first", side_of_difference(sheet, difference, 0).text);
        tree_text(tree, "second", side_of_difference(sheet, difference, 1).text);
        tree_close_map(tree);
    }
    tree_close_list(tree);
}

void repairs_write_json(Buffer *out, const Game *game, const Repair *repair,
                        const SheetName *other) {
    Tree tree;
    tree_begin(&tree, out, tree_json);
    tree_text(&tree, "file", game->file);
    tree_number(&tree, "game", game->number);
    tree_bool(&tree, "certain", repair->certain);
    tree_bool(&tree, "exhausted", repair->exhausted);
    tree_open_list(&tree, "candidates", TREE_FLOW);
    for (size_t i = 0; i < repair->candidates.count; i++) {
        write_candidate(&tree, &repair->candidates.items[i]);
    }
    tree_close_list(&tree);
    if (other) {
        write_json_differences(&tree, &repair->sheet);
        tree_slice(&tree, "second_file", other->file);
        tree_number(&tree, "second_game", other->number);
        tree_bool(&tree, "results_differ", repair_results_differ(repair));
    }
    tree_end(&tree);
}
