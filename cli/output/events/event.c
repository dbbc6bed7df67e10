/* One event in each of the formats of `tournament`. */
#include "cli/output/escape.h"
#include "cli/output/events/crosstable.h"
#include "cli/output/reports/report.h"
#include "cli/output/wrap.h"
#include "rules/archive/names.h"

enum { MOST_COLUMNS = 32, WIDEST_PADDING = 48 };

static Slice text_of(const EventView *view, TextId text) {
    return tournament_text(view->tournament, text);
}

static Slice title_of(const EventView *view) {
    const Slice name = text_of(view, view->event->name);
    return name_is_known(name) ? name : slice_of("Games without an Event");
}

/* The file's name is kept with its NUL. */
static Report revived(const EventView *view, const KeptReport *kept) {
    Report report = kept->report;
    report.file = text_of(view, kept->file).data;
    report.message = text_of(view, kept->message);
    report.move = kept->move == NOBODY ? (Slice){NULL, 0} : text_of(view, kept->move);
    return report;
}

static void write_text_row(Buffer *out, const Crosstable *table, size_t row, const size_t *widths) {
    for (size_t column = 0; column < table->columns; column++) {
        const Slice cell = crosstable_cell(table, row, column);
        const size_t width = terminal_width(cell);
        const size_t padding = width < widths[column] ? widths[column] - width : 0;
        const bool to_the_right = column != NAME_COLUMN && column < FIRST_RESULT_COLUMN;
        buffer_add_repeated(out, ' ', to_the_right ? padding : 0);
        escape_terminal(out, cell);
        buffer_add_repeated(out, ' ', 2 + (to_the_right ? 0 : padding));
    }
    buffer_end_line(out);
}

void event_write_text(Buffer *out, const EventView *view) {
    const Crosstable table = crosstable_of(view, true);
    size_t widths[MOST_COLUMNS] = {0};
    for (size_t row = 0; row < table.rows; row++) {
        for (size_t column = 0; column < table.columns; column++) {
            const size_t width = terminal_width(crosstable_cell(&table, row, column));
            widths[column] =
                width > widths[column] && width <= WIDEST_PADDING ? width : widths[column];
        }
    }
    escape_terminal(out, title_of(view));
    buffer_add_text(out, "\n\n");
    for (size_t row = 0; row < table.rows; row++) {
        write_text_row(out, &table, row, widths);
    }
    buffer_add_char(out, '\n');
    Wrap wrap = {out, out->length, false};
    wrap_text(&wrap, "", crosstable_legend(&table), "");
    wrap_end_line(&wrap);
}

void event_write_csv(Buffer *out, const EventView *view, bool with_header) {
    const Crosstable table = crosstable_of(view, false);
    buffer_add_text(
        out,
        with_header ? "event,no,rank,player,games,points,sonneborn_berger,buchholz,rounds\n" : "");
    for (size_t row = 1; row < table.rows; row++) {
        escape_csv(out, text_of(view, view->event->name));
        for (size_t column = 0; column < table.columns; column++) {
            buffer_add_char(out, ',');
            escape_csv(out, crosstable_cell(&table, row, column));
        }
        buffer_add_char(out, '\n');
    }
}

static void write_html_row(Buffer *out, const Crosstable *table, size_t row) {
    buffer_add_text(out, "<tr>");
    for (size_t column = 0; column < table->columns; column++) {
        const bool heads = row == 0 || column == NAME_COLUMN;
        const Slice cell = crosstable_cell(table, row, column);
        const bool is_result = column >= FIRST_RESULT_COLUMN;
        const char *const kind = column == NAME_COLUMN || (is_result && !table->is_grid) ? "words"
                                 : is_result && slice_is(cell, "x")                      ? "self"
                                                                                         : "figure";
        buffer_printf(
            out, "<%s class=\"%s%s\">",
            !heads ? "td"
            : row  ? "th scope=\"row\""
                   : "th scope=\"col\"",
            kind,
            is_result && table->is_grid && text_find_char(cell, '!') < cell.length ? " error" : "");
        escape_xml(out, cell);
        buffer_add_text(out, heads ? "</th>" : "</td>");
    }
    buffer_add_text(out, "</tr>\n");
}

void event_write_html(Buffer *out, const EventView *view) {
    const Crosstable table = crosstable_of(view, true);
    buffer_add_text(out, "<section class=\"card event\">\n<h2>");
    escape_xml(out, title_of(view));
    buffer_add_text(out, "</h2>\n<div class=\"scroll\" tabindex=\"0\"><table>\n");
    for (size_t row = 0; row < table.rows; row++) {
        write_html_row(out, &table, row);
    }
    buffer_add_text(out, "</table></div>\n<p class=\"muted\">");
    escape_xml(out, crosstable_legend(&table));
    buffer_add_text(out, "</p>\n<ul class=\"findings\">\n");
    for (size_t i = 0; i < view->findings->count; i++) {
        const Report report = revived(view, &view->findings->items[i]);
        report_headline(&(Printer){.out = buffer_cleared(view->cell)}, &report);
        buffer_printf(out, "<li class=\"finding %s\">", SEVERITY_NAMES[report.severity]);
        escape_xml(out, text_trim(buffer_slice(view->cell)));
        buffer_add_text(out, "</li>\n");
    }
    buffer_add_text(out, "</ul>\n</section>\n");
}

static void write_standing(Tree *tree, const EventView *view, const Player *player) {
    tree_open_map(tree, NULL, LAYOUT_FLOW);
    tree_number(tree, "rank", player->rank);
    tree_slice(tree, "player", text_of(view, player->name));
    tree_number(tree, "games", player->games);
    tree_decimal(tree, "points", player->points);
    tree_decimal(tree, "sonneborn_berger", player->sonneborn_berger);
    tree_decimal(tree, "buchholz", player->buchholz);
    tree_close_map(tree);
}

static void write_encounter(Tree *tree, const EventView *view, const Encounter *encounter) {
    tree_open_map(tree, NULL, LAYOUT_FLOW);
    tree_slice(tree, "file", text_of(view, encounter->file));
    tree_number(tree, "game", encounter->number);
    tree_slice(tree, "round", text_of(view, encounter->round));
    tree_slice(tree, "white", text_of(view, encounter->names[WHITE]));
    tree_slice(tree, "black", text_of(view, encounter->names[BLACK]));
    tree_text(tree, "result", outcome_text(encounter->result));
    tree_text(tree, "status", STATUS_NAMES[encounter->status]);
    tree_bool(tree, "forfeit", encounter->forfeit);
    tree_bool(tree, "counted", encounter->counted && encounter_is_played(encounter));
    tree_close_map(tree);
}

void event_write_yaml(Buffer *out, const EventView *view) {
    const Event *const event = view->event;
    Tree tree;
    tree_begin(&tree, out, TREE_YAML);
    tree_slice(&tree, "event", text_of(view, event->name));
    tree_open_list(&tree, "standings", LAYOUT_BLOCK);
    for (size_t i = 0; i < event->standings.count; i++) {
        write_standing(&tree, view, &event->players.items[event->standings.items[i]]);
    }
    tree_close_list(&tree);
    tree_open_list(&tree, "games", LAYOUT_BLOCK);
    for (size_t i = 0; i < event->encounters.count; i++) {
        write_encounter(&tree, view, &event->encounters.items[i]);
    }
    tree_close_list(&tree);
    tree_open_list(&tree, "findings", LAYOUT_BLOCK);
    for (size_t i = 0; i < view->findings->count; i++) {
        const Report report = revived(view, &view->findings->items[i]);
        tree_open_map(&tree, NULL, LAYOUT_BLOCK);
        report_fields(&tree, &report);
        tree_close_map(&tree);
    }
    tree_close_list(&tree);
    tree_end(&tree);
}
