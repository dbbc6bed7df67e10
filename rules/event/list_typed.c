/* Reads results that were typed by hand or saved from a spreadsheet, a worksheet at a time. */
#include "rules/event/list_typed.h"

#include "parser/sheet/cells.h"

#include <stdlib.h>

static bool starts_worksheet(Slice text) {
    char separator = 0;
    return cells_declare_separator(text_next_item(&text, '\n'), &separator);
}

/* Removes the first worksheet from `text`, and returns it without the line that starts it. */
static Slice next_worksheet(Slice *text) {
    if (starts_worksheet(*text)) {
        text_next_item(text, '\n');
    }
    const char *const start = text->data;
    while (text->length && !starts_worksheet(*text)) {
        text_next_item(text, '\n');
    }
    return (Slice){start, (size_t)(text->data - start)};
}

bool result_list_read_typed(ResultList *list, Slice text) {
    TypedList typed = {list, .entries = {.list = list}, .titles = {.list = list}};
    Location location = {1, 1};
    bool read = true;
    for (const char *at = text.data; read && text.length;) {
        const Slice worksheet = next_worksheet(&text);
        location = text_advance(location, (Slice){at, (size_t)(worksheet.data - at)});
        at = worksheet.data;
        titles_start(&typed.titles, location);
        read = worksheet_has_columns(&typed, worksheet)
                   ? read_list_columns(&typed, worksheet, location)
                   : read_list_lines(&typed, worksheet, location);
    }
    read = read && list_entries_enter(&typed.entries) && settle_unproved_lines(&typed) &&
           list_entries_enter(&typed.entries);
    list->event = buffer_slice(&list->typed_event);
    list->city = buffer_slice(&list->typed_city);
    list->failed |= list->typed_event.failed || list->typed_city.failed;
    list_entries_finish(&typed.entries);
    free(typed.unproved.items);
    return read && !list->failed;
}
