#include "cli/output/games/repairs.h"

#include "cli/output/escape.h"
#include "cli/output/reports/report.h"

#include <stdlib.h>

static void write_edits(Buffer *out, const WrittenLine *sheet, const Theory *theory) {
    RepairedGame repaired = {0};
    out->failed |= !repair_describe(sheet, theory, &repaired);
    for (uint32_t i = 0; i < theory->edit_count; i++) {
        buffer_add_text(out, i ? "; " : "");
        escape_terminal(out,
                        slice_of(repair_edit_words(&theory->edits[i], &repaired.edits[i]).text));
    }
    buffer_add_text(out, theory->edit_count ? "" : "the first sheet as it stands");
    free(repaired.moves.items);
}

static Counter counter_of_entry(const WrittenLine *sheet, uint32_t at) {
    const uint32_t halves = at + sheet->start.turn;
    return (Counter){at, sheet->start.fullmove + halves / 2, (Color)(halves % 2)};
}

static Phrase side_of_difference(const WrittenLine *sheet, const Difference *difference,
                                 size_t which) {
    return repair_entries_text(which ? sheet->other : sheet, difference->at[which],
                               difference->count[which]);
}

static void write_differences(Buffer *out, const WrittenLine *sheet) {
    for (size_t i = 0; i < sheet->differences.count; i++) {
        const Difference *const difference = &sheet->differences.items[i];
        buffer_printf(out, "  the sheets differ at %s ",
                      phrase_numbered(counter_of_entry(sheet, difference->at[0]), "").text);
        for (size_t which = 0; which < 2; which++) {
            buffer_add_text(out, which ? ", the second has " : "the first has ");
            escape_terminal(out, slice_of(difference->count[which]
                                              ? side_of_difference(sheet, difference, which).text
                                              : "nothing"));
        }
        buffer_add_char(out, '\n');
    }
}

static void write_opening(Buffer *out, Game *game) {
    Buffer title = {0};
    report_game_title(&title, game->number, game->record);
    escape_terminal(out, slice_of(game->file));
    buffer_add_text(out, ": ");
    escape_terminal(out, buffer_slice(&title));
    buffer_add_char(out, '\n');
    out->failed |= title.failed;
    buffer_free(&title);
    for (size_t i = 0; i < game->verdict->findings.count; i++) {
        const Finding *const finding = &game->verdict->findings.items[i];
        if (finding->stops && (!game->verdict->has_start || finding->place.ply == 0 ||
                               repair_is_about(game->record, game->verdict, finding))) {
            const Report report = game_report(game, finding);
            buffer_printf(out, "  line %llu: ", (unsigned long long)report.location.line);
            escape_terminal(out, report.message);
            buffer_add_char(out, '\n');
        }
    }
}

static void write_conclusion(Buffer *out, const Repairs *repairs) {
    if (repairs->certain) {
        buffer_add_text(out, "  certain: no other reading comes close\n");
    } else if (repairs->tied > 1) {
        buffer_printf(out, "  not certain: %zu readings tie for first\n", repairs->tied);
    } else {
        buffer_add_text(out,
                        repairs->candidates.count ? "  not certain\n" : "  no repair was found\n");
    }
    buffer_add_text(out,
                    repairs->exhausted
                        ? "  the search ran out of its budget, so there may be better readings\n"
                        : "");
}

void repairs_write_text(Buffer *out, Game *game, const WrittenLine *sheet, const Repairs *repairs) {
    const Theory *const candidates = repairs->candidates.items;
    size_t rank = 0;
    write_opening(out, game);
    write_differences(out, sheet);
    for (size_t i = 0; i < repairs->candidates.count; i++) {
        const bool follows_tie = i > 0 && candidates[i - 1].cost == candidates[i].cost;
        const bool leads_tie = i + 1 < repairs->candidates.count
                                   ? candidates[i + 1].cost == candidates[i].cost
                                   : i + 1 < repairs->tied;
        rank = follows_tie ? rank : i + 1;
        buffer_printf(out, "  %2zu%c cost %-5s", rank, follows_tie || leads_tie ? '=' : '.',
                      decimal_of(candidates[i].cost).text);
        write_edits(out, sheet, &candidates[i]);
        buffer_add_char(out, '\n');
    }
    write_conclusion(out, repairs);
}

static void write_candidate(Tree *tree, const WrittenLine *sheet, const Theory *theory) {
    RepairedGame repaired = {0};
    tree->out->failed |= !repair_describe(sheet, theory, &repaired);
    tree_open_map(tree, NULL, LAYOUT_FLOW);
    tree_decimal(tree, "cost", theory->cost);
    tree_open_list(tree, "edits", LAYOUT_FLOW);
    for (uint32_t i = 0; i < theory->edit_count; i++) {
        tree_open_map(tree, NULL, LAYOUT_FLOW);
        tree_number(tree, "ply", repaired.edits[i].counter.plies + 1);
        tree_text(tree, "op", EDIT_NAMES[theory->edits[i].kind]);
        tree_text(tree, "was", repaired.edits[i].was.text);
        tree_text(tree, "now", repaired.edits[i].now.text);
        tree_text(tree, "reason", slip_words(theory->edits[i].slip));
        tree_close_map(tree);
    }
    tree_close_list(tree);
    tree_open_list(tree, "moves", LAYOUT_FLOW);
    for (size_t i = 0; i < repaired.moves.count; i++) {
        tree_text(tree, NULL, san_text(repaired.moves.items[i], 0, &NOTATION_UCI).text);
    }
    tree_close_list(tree);
    tree_close_map(tree);
    free(repaired.moves.items);
}

static void write_json_differences(Tree *tree, const WrittenLine *sheet) {
    tree_open_list(tree, "differences", LAYOUT_FLOW);
    for (size_t i = 0; i < sheet->differences.count; i++) {
        const Difference *const difference = &sheet->differences.items[i];
        tree_open_map(tree, NULL, LAYOUT_FLOW);
        tree_number(tree, "ply", difference->at[0] + 1);
        tree_text(tree, "first", side_of_difference(sheet, difference, 0).text);
        tree_text(tree, "second", side_of_difference(sheet, difference, 1).text);
        tree_close_map(tree);
    }
    tree_close_list(tree);
}

void repairs_write_json(Buffer *out, const Game *game, const WrittenLine *sheet,
                        const Repairs *repairs) {
    Tree tree;
    tree_begin(&tree, out, TREE_JSON);
    tree_text(&tree, "file", game->file);
    tree_number(&tree, "game", game->number);
    tree_bool(&tree, "certain", repairs->certain);
    tree_bool(&tree, "exhausted", repairs->exhausted);
    tree_open_list(&tree, "candidates", LAYOUT_FLOW);
    for (size_t i = 0; i < repairs->candidates.count; i++) {
        write_candidate(&tree, sheet, &repairs->candidates.items[i]);
    }
    tree_close_list(&tree);
    if (sheet->other) {
        write_json_differences(&tree, sheet);
    }
    tree_end(&tree);
}

void repairs_write_hint(Buffer *out, const Game *game) {
    enum { NODES = 200000, CHEAP = 120 };
    WrittenLine sheet = {0};
    Repairs repairs = {0};
    out->failed |=
        !written_line_read(&sheet, game->record, game->verdict) ||
        !repair_search(&sheet, (RepairLimits){.top = 1, .nodes = NODES, .slips = 1}, &repairs);
    if (repairs.candidates.count && repairs.candidates.items[0].cost <= CHEAP) {
        buffer_add_text(out, "possible repair: ");
        write_edits(out, &sheet, &repairs.candidates.items[0]);
        buffer_add_text(out, repairs.certain ? "" : "; 'alicepgn repair' lists other readings");
    }
    repairs_free(&repairs);
    written_line_free(&sheet);
}
