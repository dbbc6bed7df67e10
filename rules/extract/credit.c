/* A credit is two names with a dash or a word like "vs" between them, and then an occasion; or an
 * occasion alone. An occasion is a date with a place before or after it. */
#include "rules/extract/credit.h"

#include "parser/record/date.h"
#include "rules/extract/vocabulary.h"

static bool is_edge(char c) {
    return is_one_of(c, " \t\n\v,;:.-=|\"");
}

Slice credit_bare(Slice text) {
    for (size_t length = 0; length != text.length;) {
        length = text.length;
        text = text_trim(text);
        const bool has_close = text_find(text, ')', ']', ']') + 1 < text.length;
        if (text.length &&
            (is_edge(text.data[0]) || (is_one_of(text.data[0], "([") && !has_close))) {
            text = slice_from(text, 1);
        }
        if (slice_starts_with(text, "–") || slice_starts_with(text, "—")) {
            text = slice_from(text, strlen("–"));
        }
        const bool has_open = text_find(text, '(', '[', '[') < text.length;
        const char last = (char)(text.length ? text.data[text.length - 1] : 0);
        const bool is_initial = last == '.' && text.length > 2 && text.data[text.length - 3] == ' ';
        text.length -= !is_initial && (is_edge(last) || is_one_of(last, has_open ? "([" : ")]"));
    }
    return text;
}

static Slice between(const char *start, const char *end) {
    return (Slice){start, (size_t)(end - start)};
}

/* The first year in the text, or empty. */
static Slice find_year(Slice text) {
    for (size_t at = 0; at < text.length; at++) {
        uint64_t year = 0;
        const size_t digits = slice_read_number(slice_from(text, at), &year);
        if (digits == 4 && year >= 1400 && year < 2100) {
            return (Slice){text.data + at, digits};
        }
        at += digits;
    }
    return (Slice){slice_end(text), 0};
}

/* The text's year, with the day and the month if they can be read. */
static Slice find_date(Slice text) {
    const Slice year = find_year(text);
    ExportDate day;
    const Slice year_first = {year.data, sizeof day.text - 1};
    if (between(year.data, slice_end(text)).length >= year_first.length &&
        date_read_whole(year_first, &day)) {
        return year_first;
    }
    for (const char *start = text.data; start < year.data && year.length; start++) {
        const bool starts_word = start == text.data || is_one_of(start[-1], " (");
        if (starts_word && date_read_whole(between(start, slice_end(year)), &day)) {
            return between(start, slice_end(year));
        }
    }
    return year;
}

static bool names_event(Slice text) {
    bool does = false;
    while (text.length) {
        does |= word_is_among(credit_bare(text_next_word(&text)), EVENT_WORDS);
    }
    return does;
}

/* Examples: "Leeds 1998", "1996 AISE Grand Prix" and "Club match, Leeds, 14 March 2026". */
static void read_occasion(Credit *credit, Slice text) {
    text = credit_bare(text);
    credit->date = find_date(text);
    const Slice before = credit_bare(between(text.data, credit->date.data));
    const Slice place =
        before.length ? before : credit_bare(between(slice_end(credit->date), slice_end(text)));
    Slice rest = place;
    const Slice first = credit_bare(text_next_item(&rest, ','));
    rest = credit_bare(rest);
    /* The day and month of "Paris, 12 mars 2004" are no part of the place. */
    rest.length = rest.length && is_digit(rest.data[0]) ? 0 : rest.length;
    if (names_event(first) || names_event(rest)) {
        credit->event = names_event(first) ? first : rest;
        credit->site = names_event(first) ? rest : first;
    } else {
        credit->site = rest.length ? place : first;
    }
}

/* Initials, particles and words that start with a capital. After "vs", a forum's handles too. */
static bool is_name(Slice text, bool takes_handle) {
    enum { MOST_WORDS = 5 };
    size_t count = 0;
    Slice word = {"", 0};
    for (Slice rest = text; text_trim(rest).length; count++) {
        word = text_next_word(&rest);
        const bool is_handle = takes_handle && word.length == text.length;
        const bool starts_well = is_letter(word.data[0]) || (unsigned char)word.data[0] >= 0xc3;
        if (!is_handle &&
            (!starts_well || (starts_small(word) && !word_is_among(word, NAME_PARTICLES)))) {
            return false;
        }
    }
    return count && count <= MOST_WORDS &&
           (takes_handle || (!starts_small(word) && !text_has_coordinate(text)));
}

static const char *find_dash(Slice text, size_t *length) {
    static const char *const DASHES[] = {"–", "—", "−", " -", "-"};
    for (size_t kind = 0; kind < COUNT_OF(DASHES); kind++) {
        for (size_t at = 1; at < text.length; at++) {
            if (slice_starts_with(slice_from(text, at), DASHES[kind])) {
                *length = strlen(DASHES[kind]);
                return text.data + at;
            }
        }
    }
    return NULL;
}

/* What stands between two players: a word like "vs", or else a dash. */
static Slice find_versus(Slice line) {
    for (Slice rest = line; rest.length;) {
        const Slice word = text_next_word(&rest);
        const bool is_initial = slice_is(word, "V.") || slice_is(word, "V");
        if (word.data > line.data && !is_initial && word_is_among(word, VERSUS_WORDS)) {
            return word;
        }
    }
    size_t length = 0;
    const char *const dash = find_dash(line, &length);
    return (Slice){dash ? dash : line.data, length};
}

/* The name that `text` starts with ends at a bracket, a digit, a dash or a comma; but not at the
 * comma of "Example, Ada" if the other player has one too. */
static Slice leading_name(Slice text, bool has_comma) {
    size_t at = 0;
    for (; at < text.length && !is_one_of(text.data[at], "([:;"); at++) {
        const Slice rest = slice_from(text, at);
        const bool starts_word = at && text.data[at - 1] == ' ';
        if ((starts_word &&
             (is_one_of(rest.data[0], "0123456789-|") || slice_starts_with(rest, "·") ||
              slice_starts_with(rest, "–") || slice_starts_with(rest, "—"))) ||
            (rest.data[0] == ',' && !has_comma)) {
            break;
        }
        has_comma &= rest.data[0] != ',';
    }
    return credit_bare((Slice){text.data, at});
}

/* Passes over a rating or a country, as in "Ada (2100)". */
static Slice after_rating(Slice text, bool other_has_one) {
    text = text_trim(text);
    const size_t close = text_find_char(text, ')');
    return other_has_one && slice_starts_with(text, "(") && close < text.length
               ? slice_from(text, close + 1)
               : text;
}

/* Passes over "Game 3:", "No. 12" and "(4)". */
static Slice after_game_number(Slice line) {
    Slice rest = line;
    Slice word = credit_bare(text_next_word(&rest));
    if (word_is_among(word, GAME_WORDS)) {
        word = credit_bare(text_next_word(&rest));
    }
    uint64_t number = 0;
    return word.length <= 3 && slice_is_number(word, &number) ? credit_bare(rest) : line;
}

static Credit read_players(Slice line) {
    const Slice versus = find_versus(line);
    const bool is_word = versus.length && (is_letter(versus.data[0]) || starts_small(versus));
    Slice left = between(line.data, versus.data);
    const size_t colon = text_find_char(left, ':');
    left = text_trim(slice_from(left, colon < left.length ? colon + 1 : 0));
    const Slice white = leading_name(left, true);
    const Slice right = text_trim(between(slice_end(versus), slice_end(line)));
    const Slice black = leading_name(right, text_find_char(white, ',') < white.length);
    if (!is_name(white, is_word) || !is_name(black, is_word) ||
        credit_bare(after_rating(between(slice_end(white), slice_end(left)), true)).length) {
        return (Credit){.kind = CREDIT_NONE};
    }
    Credit credit = {slice_is(versus, "-") ? CREDIT_HYPHEN : CREDIT_DASH, .white = white,
                     .black = black};
    const Slice rest = after_rating(between(slice_end(black), slice_end(line)),
                                    text_find_char(left, '(') < left.length);
    if (find_year(rest).length ||
        (!starts_small(credit_bare(rest)) && !text_has_coordinate(rest))) {
        read_occasion(&credit, rest);
    }
    credit.kind = is_word || credit.date.length ? CREDIT_PLAYERS : credit.kind;
    return credit;
}

static bool is_sentence(Slice line) {
    enum { MOST_SMALL_WORDS = 2 };
    size_t count = 0;
    while (line.length) {
        count += starts_small(text_next_word(&line));
    }
    return count > MOST_SMALL_WORDS;
}

Credit credit_read(Slice line) {
    enum { LONGEST_OCCASION = 70 };
    line = after_game_number(credit_bare(line));
    Credit credit = read_players(line);
    const Slice date = find_date(line);
    if (!credit.kind && date.length && line.length <= LONGEST_OCCASION && !starts_small(line) &&
        !is_sentence(line) &&
        (date.data == line.data ||
         !credit_bare(between(slice_end(date), slice_end(line))).length)) {
        credit.kind = CREDIT_OCCASION;
        read_occasion(&credit, line);
    }
    return credit;
}

static bool ends_clause(Slice word) {
    return is_one_of(word.data[word.length - 1], ",;:!?");
}

Credit credit_in_passing(Slice sentence) {
    const Slice versus = find_versus(sentence);
    Slice white = {versus.data, 0};
    for (Slice rest = between(sentence.data, versus.data); text_trim(rest).length;) {
        const Slice word = text_next_word(&rest);
        white = between(white.length ? white.data : word.data, slice_end(word));
        white.length = ends_clause(word) || !is_name(word, false) ? 0 : white.length;
    }
    Slice black = {slice_end(versus), 0};
    for (Slice rest = between(black.data, slice_end(sentence)); text_trim(rest).length;) {
        const Slice word = text_next_word(&rest);
        if (!is_name(word, false)) {
            break;
        }
        black = between(black.data, slice_end(word));
        rest.length = ends_clause(word) ? 0 : rest.length;
    }
    black = credit_bare(black);
    const bool has_players =
        word_is_among(versus, VERSUS_WORDS) && is_name(white, false) && is_name(black, false);
    return (Credit){has_players ? CREDIT_PLAYERS : CREDIT_NONE, .white = white, .black = black};
}

Slice credit_name(Slice text) {
    text = credit_bare(text);
    const Slice name = leading_name(text, !find_year(text).length);
    return is_name(name, true) ? name : slice_of("");
}
