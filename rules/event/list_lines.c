/* Reads results in lines of words:
 *
 *     Round 1
 *     Ada Example - Bo Sample  1-0
 *     Cy Placeholder bye 1
 *
 * Only a line with a result can bring in a player, so a remark never becomes one. A line without is
 * a game or an absence if its players are known in the end. A line that is not understood is
 * refused if it touches the games, and else is a title or a remark. */
#include "rules/event/list_typed.h"
#include "rules/extract/credit.h"

static const char ADVICE[] = "write a game like 'Ada - Bo 1-0' or 'Ada - Bo *', or a bye like 'Cy "
                             "bye 1'; put blank lines around a remark";

typedef struct {
    TypedList *typed;
    Slice line; /* all of it */
    Location location;
    bool is_below_game;
    size_t first_unproved; /* of the lines that touch this one */
} LineReader;

static ListValue value_of(const LineReader *reader, Slice text) {
    const Slice before = {reader->line.data, (size_t)(text.data - reader->line.data)};
    return (ListValue){text, text_advance(reader->location, before), false};
}

/* "Cy - bye 1", "3. Cy (withdrawn)" or "Half-point bye: Cy" */
static bool find_bye(const LineReader *reader, Slice line, ListEntry *entry) {
    enum { MOST_WORDS = 3, LONGEST_LINE = 300 };
    for (Slice rest = line; rest.length && line.length <= LONGEST_LINE; text_next_word(&rest)) {
        Slice after = rest;
        for (size_t words = 0; words < MOST_WORDS && after.length; words++) {
            const Slice word = text_next_word(&after);
            const size_t length = text_find(word, ',', ';', ';');
            after = (Slice){word.data + length, word.length - length + after.length};
            const Slice bye = text_trim((Slice){rest.data, rest.length - after.length});
            if (!name_is_bye(bye)) {
                continue;
            }
            Slice name = credit_bare((Slice){line.data, line.length - rest.length});
            uint64_t number = 0;
            name = credit_bare(slice_from(name, slice_read_number(name, &number)));
            Slice result = credit_bare(after);
            if (!name.length) {
                name = result;
                result.length = 0;
            }
            entry->names[WHITE] = value_of(reader, name);
            entry->names[BLACK] = value_of(reader, bye);
            entry->result = value_of(reader, result);
            return !heading_read(name, NULL).names[WHITE].length;
        }
    }
    return false;
}

static bool starts_with_figure(Slice text) {
    return text.length && !is_letter(text.data[0]);
}

/* A remark has no points. */
static bool bye_has_points(const ListEntry *bye) {
    uint8_t score = 0;
    return starts_with_figure(bye->result.text) ||
           (bye_implies_score(bye->names[BLACK].text, &score) && score);
}

static bool hold_line(LineReader *reader, const ListEntry *entry, bool is_whole) {
    const UnprovedLine line = {*entry, is_whole, reader->is_below_game};
    reader->typed->list->failed |= !ARRAY_PUSH(reader->typed->unproved, line);
    return !reader->typed->list->failed;
}

static bool take_entry(LineReader *reader, const ListEntry *entry) {
    TypedList *const typed = reader->typed;
    for (; reader->first_unproved < typed->unproved.count; reader->first_unproved++) {
        typed->unproved.items[reader->first_unproved].is_among_games = true;
    }
    reader->is_below_game = typed->titles.has_games = true;
    return list_entries_add(&typed->entries, entry);
}

static void end_paragraph(LineReader *reader) {
    reader->is_below_game = false;
    reader->first_unproved = reader->typed->unproved.count;
}

/* The games of a match need no rounds. */
static uint32_t round_of(const LineReader *reader, const Heading *heading) {
    const TypedList *const typed = reader->typed;
    if (heading->round || typed->titles.round != NO_ROUND) {
        return heading->round ? heading->round : typed->titles.round;
    }
    if (heading->game) {
        return heading->game;
    }
    return typed->list->is_match ? (uint32_t)typed->entries.waiting.count + 1 : NO_ROUND;
}

static bool read_line(LineReader *reader, Slice text) {
    ListTitles *const titles = &reader->typed->titles;
    const Heading heading = heading_read(text, NULL);
    ListEntry entry = {
        {value_of(reader, heading.names[WHITE]), value_of(reader, heading.names[BLACK])},
        value_of(reader, heading.result),
        reader->location,
        round_of(reader, &heading),
        heading.board,
        heading.day.year ? heading.day : titles->day};
    const bool is_game = heading.names[WHITE].length && heading.is_whole;
    if (is_game && heading.result.length) {
        return take_entry(reader, &entry);
    }
    if (!credit_bare(text).length || titles_take_round(titles, &heading)) {
        end_paragraph(reader);
        return true;
    }
    if (titles_take_labelled_line(titles, (ListValue){.text = text})) {
        return true;
    }
    ListEntry bye = entry;
    if ((entry.round != NO_ROUND || titles->has_games) && find_bye(reader, text, &bye)) {
        return bye_has_points(&bye) ? take_entry(reader, &bye)
                                    : hold_line(reader, &bye, !bye.result.text.length);
    }
    const bool has_score = heading.result.length > 1 && starts_with_figure(heading.result);
    if (has_score || (reader->is_below_game && !heading.names[WHITE].length)) {
        return result_list_refuse(
            reader->typed->list, reader->location,
            phrase("this line is not understood; %s; or give a table the headings White, Black "
                   "and Result",
                   ADVICE));
    }
    if ((entry.round != NO_ROUND || titles->has_games) && heading.names[WHITE].length) {
        return hold_line(reader, &entry, heading.is_whole);
    }
    titles_take_title(titles, (ListValue){.text = text});
    /* It may be a heading like "Play-off", so the games below it need a round of their own. */
    const ListEntries *const entries = &reader->typed->entries;
    if (entries->waiting.count &&
        entries->waiting.items[entries->waiting.count - 1].round == titles->round) {
        titles->round = NO_ROUND;
    }
    return true;
}

/* A spreadsheet puts quotes around a line that has a comma, and commas after it. */
static Slice without_cell_marks(Slice line) {
    while (line.length && is_one_of(line.data[line.length - 1], ",;\t")) {
        line.length--;
    }
    const bool is_quoted = line.length > 1 && line.data[0] == '"' &&
                           text_find_char(slice_from(line, 1), '"') == line.length - 2;
    return text_trim(is_quoted ? (Slice){line.data + 1, line.length - 2} : line);
}

bool read_list_lines(TypedList *typed, Slice text, Location start) {
    LineReader reader = {typed, .location = start, .first_unproved = typed->unproved.count};
    for (; text.length; reader.location.line++) {
        reader.line = text_next_item(&text, '\n');
        if (!read_line(&reader, without_cell_marks(reader.line))) {
            return false;
        }
    }
    return true;
}

/* Somebody may be absent from the first round on. "Ed was absent" has more than a name. */
static bool is_absence_of_newcomer(const UnprovedLine *line) {
    const Slice name = line->entry.names[WHITE].text;
    return line->is_among_games && name_is_bye(line->entry.names[BLACK].text) &&
           slice_equal(credit_name(name), name);
}

bool settle_unproved_lines(TypedList *typed) {
    for (size_t i = 0; i < typed->unproved.count; i++) {
        const UnprovedLine *const line = &typed->unproved.items[i];
        const Slice black = line->entry.names[BLACK].text;
        const bool has_white = list_entries_know(&typed->entries, line->entry.names[WHITE]);
        const bool has_black = list_entries_know(&typed->entries, line->entry.names[BLACK]);
        const bool is_known = has_white && (has_black || name_is_bye(black));
        if (line->is_whole && (is_known || is_absence_of_newcomer(line))) {
            if (!list_entries_add(&typed->entries, &line->entry)) {
                return false;
            }
        } else if (has_white || has_black || line->is_among_games) {
            return result_list_refuse(typed->list, line->entry.round_at,
                                      phrase("this line has no result; %s", ADVICE));
        }
    }
    return !typed->list->failed;
}
