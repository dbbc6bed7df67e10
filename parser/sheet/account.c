/* Only a word of the table in labels.c is a label or a heading; any other is kept as a comment. And
 * a surname may be such a word in some language. So a label with no value, or a heading of no
 * column, is taken for part of the form only if it has a colon or is in the form's language. */
#include "parser/sheet/account.h"

#include "parser/record/audit.h"
#include "parser/sheet/fields.h"
#include "parser/sheet/headers.h"

static bool is_printed(const Scanner *scanner, Label label) {
    return label.has_colon || label_is_in(label, "en") ||
           label_is_in(label, scanner->record.language);
}

/* A header may name a side again for a further block, but then in the form's language. */
static void account_for_headings(Scanner *scanner, const Table *table, const Row *row,
                                 bool heads_page) {
    const Cell *const sides[] = {heading_of_side(table, row, SIDE_WHITE),
                                 heading_of_side(table, row, SIDE_BLACK)};
    for (uint32_t i = 0; i < row->cell_count; i++) {
        const Cell *const cell = row_cell(table, row, i);
        const bool is_used =
            heads_page && (!label_names_player(cell->label) || cell == sides[cell->label.side]);
        if (cell->label.meaning != LABEL_NONE && (is_used || is_printed(scanner, cell->label))) {
            audit_pass_over(scanner, table_text(table, cell));
        }
    }
}

/* In "White,Tom,Black" the last word is a surname, if another row names the player of Black. */
static bool may_end_name(const Scanner *scanner, const Field *field, const Field *before) {
    const TagId player = field->label.side == SIDE_WHITE ? TAG_WHITE : TAG_BLACK;
    return label_names_player(field->label) && !field->label.has_colon &&
           scanner->record.known_tags[player] && before && label_names_player(before->label) &&
           field_is_filled(before) && before->column + 2 == field->column;
}

void account_for_form(Scanner *scanner, const Table *table, const Layout *layout) {
    size_t page = 0;
    for (uint32_t index = 0; index < layout->row_count; index++) {
        const Row *const row = table_row(table, index);
        while (page < layout->pages.count && layout->pages.items[page].first_row <= index) {
            page++;
        }
        if (row->kind == ROW_BREAK) {
            /* Only the declaration, with or without a quote: more may stand in its cell. */
            audit_pass_over(scanner, (Slice){scanner->text + row->start, strlen("\"sep=")});
        } else if (row->kind == ROW_HEADER || row->kind == ROW_SUBHEADER) {
            const bool heads_page =
                page < layout->pages.count && layout->pages.items[page].header == index;
            account_for_headings(scanner, table, row, heads_page || heading_of_numbers(table, row));
        }
    }
    for (size_t i = 0; i < table->fields.count; i++) {
        const Field *const field = &table->fields.items[i];
        const bool is_left_empty = is_printed(scanner, field->label) &&
                                   !may_end_name(scanner, field, i ? field - 1 : NULL);
        if (field->label.meaning != LABEL_NONE && (field_is_filled(field) || is_left_empty)) {
            audit_pass_over(scanner,
                            field->side_label.length ? field->side_label : field->written_label);
        }
    }
}
