/* The line is cut into words. Those that spell a result, a round, a board or a day are marked
 * first. The players are then the runs of plain words on both sides of the likeliest joint. */
#include "rules/event/heading.h"

#include "parser/sheet/labels.h"
#include "parser/text/text.h"
#include "rules/extract/vocabulary.h"

/* A longer line is prose. */
enum { MOST_WORDS = 40, LONGEST_LINE = 300, MOST_WORDS_OF_FACT = 5 };

typedef enum {
    WORD_PLAIN,
    WORD_HYPHEN, /* without spaces, so it is likely inside a name */
    WORD_DASH,
    WORD_ORNAMENT,
    WORD_RESULT,
    WORD_NUMBERING,
    WORD_DAY,
} WordRole;

/* What may stand between two players, the likeliest first. The last two need known players. */
typedef enum { BY_VERSUS, BY_RESULT, BY_DASH, BY_CELL, BY_HYPHEN, JOINT_COUNT } Joint;

typedef struct {
    Slice line;
    const KnownPlayers *players;
    Slice words[MOST_WORDS];
    WordRole roles[MOST_WORDS];
    size_t count;
    Heading heading;
} HeadingReader;

/* The words from `first` up to `end`. */
typedef struct {
    size_t first;
    size_t end;
} WordRun;

static Slice text_of(const HeadingReader *reader, WordRun run) {
    const char *const start = reader->words[run.first].data;
    return (Slice){start, (size_t)(slice_end(reader->words[run.end - 1]) - start)};
}

static Slice without(Slice text, const char *before, const char *after) {
    while (text.length && is_one_of(text.data[0], before)) {
        text = slice_from(text, 1);
    }
    while (text.length && is_one_of(text.data[text.length - 1], after)) {
        text.length--;
    }
    return text;
}

static Slice without_punctuation(Slice text) {
    return without(text, "([*", ")],;:.");
}

static size_t dash_length(Slice text) {
    if (slice_starts_with(text, "–") || slice_starts_with(text, "—")) {
        return strlen("–");
    }
    return slice_starts_with(text, "-");
}

/* A word ends before a dash, and after a comma or semicolon, but for the comma of "0,5". */
static size_t word_length(Slice text) {
    for (size_t at = 1; at < text.length; at++) {
        const bool is_half = at > 1 && slice_starts_with(slice_from(text, at - 2), "0,5");
        if (dash_length(slice_from(text, at)) || (is_one_of(text.data[at - 1], ",;") && !is_half)) {
            return at;
        }
    }
    return text.length;
}

/* False if there are too many. */
static bool split_words(HeadingReader *reader) {
    Slice rest = reader->line;
    for (Slice whole = text_next_word(&rest); whole.length; whole = text_next_word(&rest)) {
        for (Slice part = whole; part.length; reader->count++) {
            const size_t dash = dash_length(part);
            const Slice word = {part.data, dash ? dash : word_length(part)};
            if (reader->count == MOST_WORDS) {
                return false;
            }
            part = slice_from(part, word.length);
            WordRole role = without(word, "#*=|:,;_", "").length ? WORD_PLAIN : WORD_ORNAMENT;
            if (dash) {
                const bool is_inside = dash == 1 && word.data > whole.data && part.length;
                role = is_inside && !dash_length(part) ? WORD_HYPHEN : WORD_DASH;
            }
            reader->words[reader->count] = word;
            reader->roles[reader->count] = role;
        }
    }
    return true;
}

static bool stands_apart(const HeadingReader *reader, size_t word) {
    return word == 0 || word == reader->count ||
           slice_end(reader->words[word - 1]) < reader->words[word].data ||
           is_one_of(reader->words[word].data[-1], ",;");
}

static bool starts_cell(const HeadingReader *reader, size_t word) {
    const char *const start = slice_end(reader->words[word - 1]);
    const Slice gap = {start, (size_t)(reader->words[word].data - start)};
    return text_find_char(gap, '\t') < gap.length;
}

static bool is_fact(WordRole role) {
    return role >= WORD_RESULT;
}

/* A player may be called Remis, and dashes alone more likely join two players. */
static bool take_result(HeadingReader *reader, WordRun run) {
    const Slice written = text_of(reader, run);
    const bool is_sign = (slice_is(written, "*") || slice_is(written, "=")) &&
                         !slice_equal(written, reader->words[0]);
    const Slice text = is_sign ? written : without_punctuation(written);
    const bool ends_clause = run.end == reader->count || reader->words[run.end].data[0] == '(' ||
                             (text.length && starts_small(text));
    Pairing unused;
    if (reader->heading.result.length || !without(text, is_sign ? "" : "-= ", "").length ||
        (is_letter(text.data[0]) && !ends_clause) || !pairing_read_result(&unused, text)) {
        return false;
    }
    reader->heading.result = text;
    return true;
}

static bool take_day(HeadingReader *reader, WordRun run) {
    ExportDate day;
    if (!date_read_whole(without_punctuation(text_of(reader, run)), &day) ||
        strchr(day.text, '?')) {
        return false;
    }
    reader->heading.day = day;
    return true;
}

static bool opens_or_follows_fact(const HeadingReader *reader, size_t word) {
    while (word > 0 && reader->roles[word - 1] == WORD_ORNAMENT) {
        word--;
    }
    return word == 0 || is_fact(reader->roles[word - 1]);
}

/* "R2" is a round only where no name has begun, as one has in "Bot R2". */
static Meaning meaning_of(const HeadingReader *reader, Slice label, size_t word) {
    if (opens_or_follows_fact(reader, word) && word_is_among(label, " r rd rnd b bd ")) {
        return to_lower(label.data[0]) == 'r' ? LABEL_ROUND : LABEL_BOARD;
    }
    return label_read(label).meaning;
}

/* "Round 3", "R3", "Round 3.2" with its board, "Board: 2", "3. Runde" and "3rd round" */
static bool take_numbering(HeadingReader *reader, WordRun run) {
    const Slice text = without_punctuation(text_of(reader, run));
    size_t at = 0;
    while (at < text.length && !is_digit(text.data[at])) {
        at++;
    }
    Slice label = without((Slice){text.data, at}, "", " \t.:#_-");
    uint64_t number = 0;
    uint64_t board = 0;
    Slice rest = slice_from(text, at + slice_read_number(slice_from(text, at), &number));
    if (at == 0) {
        const Slice ending = text_next_word(&rest);
        label = word_is_among(ending, " . st nd rd th ") ? text_trim(rest) : label;
    } else if (rest.length &&
               (rest.data[0] != '.' || !slice_is_number(slice_from(rest, 1), &board))) {
        return false;
    }
    const Meaning meaning = label.length ? meaning_of(reader, label, run.first) : LABEL_NONE;
    if (!number || number >= NO_ROUND || board >= NO_ROUND || meaning < LABEL_ROUND ||
        meaning > LABEL_GAME) {
        return false;
    }
    if (meaning == LABEL_ROUND) {
        reader->heading.round = (uint32_t)number;
    }
    if (meaning == LABEL_GAME) {
        reader->heading.game = (uint32_t)number;
    } else if (meaning == LABEL_BOARD || board) {
        reader->heading.board = (uint32_t)(board ? board : number);
    }
    return true;
}

/* Offers `take` each run of unmarked words, the longest first, and marks those that it takes. */
static void mark(HeadingReader *reader, WordRole role, bool (*take)(HeadingReader *, WordRun)) {
    for (size_t first = 0; first < reader->count; first++) {
        WordRun run = {first, first};
        while (run.end < reader->count && run.end - first < MOST_WORDS_OF_FACT &&
               !is_fact(reader->roles[run.end])) {
            run.end++;
        }
        while (run.end > first && !(stands_apart(reader, first) && stands_apart(reader, run.end) &&
                                    take(reader, run))) {
            run.end--;
        }
        for (size_t word = first; word < run.end; word++) {
            reader->roles[word] = role;
        }
    }
}

/* The "3." of "3. Ada - Bo" may count boards or games, so it is given no meaning. */
static void mark_item_number(HeadingReader *reader) {
    uint64_t number = 0;
    const Slice first = without_punctuation(reader->words[0]);
    if (reader->roles[0] == WORD_PLAIN &&
        (slice_is_number(first, &number) || (reader->count > 1 && starts_cell(reader, 1) &&
                                             label_read(first).meaning == LABEL_NUMBER))) {
        reader->roles[0] = WORD_ORNAMENT;
    }
}

/* The "Result:" of "Result: 1-0" */
static void mark_result_label(HeadingReader *reader) {
    for (size_t word = 1; word < reader->count; word++) {
        if (reader->roles[word] == WORD_RESULT &&
            label_read(reader->words[word - 1]).meaning == LABEL_RESULT) {
            reader->roles[word - 1] = WORD_RESULT;
        }
    }
}

static bool is_in_name(const HeadingReader *reader, size_t word) {
    return word < reader->count && reader->roles[word] <= WORD_HYPHEN;
}

static bool ends_with(Slice word, char mark) {
    return word.data[word.length - 1] == mark;
}

static Slice name_in(const HeadingReader *reader, WordRun run) {
    return without(text_of(reader, run), "*\"", ",;:*\"");
}

static bool is_known(const HeadingReader *reader, WordRun run) {
    return reader->players &&
           reader->players->knows(reader->players->context, name_in(reader, run));
}

/* In "Bo wins on time", the name is over at the first word in small letters. */
static bool starts_remark(const HeadingReader *reader, size_t first, size_t word) {
    const Slice text = reader->words[word];
    const Slice before = text_of(reader, (WordRun){first, word});
    return !starts_small(before) && starts_small(text) && stands_apart(reader, word) &&
           !word_is_among(text, NAME_PARTICLES) && text_find_char(text, '\'') == text.length &&
           text_find_char(before, '(') == before.length;
}

/* An event or a place may stand beside a name, past a comma or in another cell. But one word past a
 * comma is a given name, and another given name makes another player. */
static bool may_cut(const HeadingReader *reader, size_t word, size_t words_cut) {
    return starts_cell(reader, word) || (ends_with(reader->words[word - 1], ',') && words_cut > 1);
}

/* White's name ends at the joint, and Black's starts there. It is all the plain words up to a
 * colon, or as many of them as name a known player. */
static WordRun find_name(const HeadingReader *reader, size_t joint, Color side) {
    WordRun all = {joint, joint};
    while (side == WHITE && all.first > 0 && is_in_name(reader, all.first - 1) &&
           !ends_with(reader->words[all.first - 1], ':')) {
        all.first--;
    }
    while (side == BLACK && is_in_name(reader, all.end) &&
           (all.end == joint || !(ends_with(reader->words[all.end - 1], ':') ||
                                  starts_remark(reader, joint, all.end)))) {
        all.end++;
    }
    for (size_t cut = 0; all.first + cut < all.end; cut++) {
        const WordRun run = side == WHITE ? (WordRun){all.first + cut, all.end}
                                          : (WordRun){all.first, all.end - cut};
        if ((!cut || may_cut(reader, side == WHITE ? run.first : run.end, cut)) &&
            is_known(reader, run)) {
            return run;
        }
    }
    return all;
}

/* The words of the joint that starts at `word`; a border between cells has none. False if there is
 * no such joint. */
static bool find_joint(const HeadingReader *reader, Joint joint, size_t word, WordRun *run) {
    static const WordRole ROLES[JOINT_COUNT] = {
        [BY_RESULT] = WORD_RESULT, [BY_DASH] = WORD_DASH, [BY_HYPHEN] = WORD_HYPHEN};
    *run = (WordRun){word, word};
    if (joint == BY_CELL) {
        return starts_cell(reader, word);
    }
    if (joint == BY_VERSUS) {
        const Slice text = reader->words[run->end++];
        return word_is_among(text, VERSUS_WORDS) && !slice_is(text, "V.");
    }
    while (run->end < reader->count && reader->roles[run->end] == ROLES[joint]) {
        run->end++;
    }
    return run->end > word;
}

/* Sets the names, and `*used` to the words from the first name to the last, if it finds any. */
static bool take_players(HeadingReader *reader, Joint joint, bool must_be_known, WordRun *used) {
    for (size_t word = 1; word < reader->count; word++) {
        WordRun between;
        if (!find_joint(reader, joint, word, &between)) {
            continue;
        }
        const WordRun white = find_name(reader, between.first, WHITE);
        const WordRun black = find_name(reader, between.end, BLACK);
        if (white.first < white.end && black.first < black.end &&
            (!must_be_known || (is_known(reader, white) && is_known(reader, black)))) {
            reader->heading.names[WHITE] = name_in(reader, white);
            reader->heading.names[BLACK] = name_in(reader, black);
            reader->heading.is_sure = joint == BY_VERSUS || reader->heading.result.length;
            *used = (WordRun){white.first, black.end};
            return true;
        }
    }
    return false;
}

static WordRun find_players(HeadingReader *reader) {
    WordRun used = {0, 0};
    for (Joint joint = BY_VERSUS; joint < JOINT_COUNT && reader->players; joint++) {
        if (take_players(reader, joint, true, &used)) {
            return used;
        }
    }
    for (Joint joint = BY_VERSUS; joint < BY_CELL; joint++) {
        if (take_players(reader, joint, false, &used)) {
            return used;
        }
    }
    return used;
}

Heading heading_read(Slice line, const KnownPlayers *players) {
    const Slice none = {line.data, 0};
    HeadingReader reader = {line, players,
                            .heading = {.names = {none, none}, .result = none, .title = none}};
    if (line.length > LONGEST_LINE || !split_words(&reader) || !reader.count) {
        return reader.heading;
    }
    mark(&reader, WORD_RESULT, take_result);
    mark(&reader, WORD_DAY, take_day);
    mark(&reader, WORD_NUMBERING, take_numbering);
    mark_item_number(&reader);
    mark_result_label(&reader);
    const WordRun used = find_players(&reader);
    WordRun title = {0, 0};
    while (title.end < reader.count && !is_fact(reader.roles[title.end])) {
        title.end++;
    }
    if (title.end) {
        reader.heading.title = text_of(&reader, title);
    }
    reader.heading.is_whole = true;
    for (size_t word = 0; word < reader.count; word++) {
        reader.heading.is_whole &=
            reader.roles[word] != WORD_PLAIN || (word >= used.first && word < used.end);
    }
    return reader.heading;
}
