/* Finds the words of a comment or tag that may be a claim, and hands them to the grammar. Most
 * comments get no further than the vocabulary. */
#include "parser/record/claim_text.h"

#include "parser/record/claim_sentences.h"
#include "parser/record/word.h"

enum { MOST_PROSE_BYTES = 4096 };

/* clang-format off */
const char *const CLAIM_NAMES[CLAIM_KIND_COUNT] = {
    NULL, "checkmate", "stalemate", "threefold", "fivefold", "fifty-moves", "seventy-five-moves",
    "bare-kings", "forced-mate", "stipulation", "winner",
};

static const Spelling ENDING_NAMES[] = {
    {"checkmate", CLAIM_MATE}, {"stalemate", CLAIM_STALEMATE}, {"bare-kings", CLAIM_NO_MATERIAL},
    {"fivefold", CLAIM_FIVEFOLD}, {"seventy-five-moves", CLAIM_SEVENTY_FIVE_MOVES},
    {NULL, 0},
};

/* Parts of words, to be found anywhere in a text. */
static const char *const PENALTIES[] = {
    "forfeit", "forfait", "default", "walkover", "kampflos", "penal", "infraction", "illegal",
    "disqualif", "cheat", "fair play", "phone", "arbiter", "adjudicat", "abandoned",
    "left the game", "disconnect", "connection", "crash",
};
/* clang-format on */

static const Claim NO_CLAIM = {.kind = CLAIM_NONE};

/* What a comment says to people. */
typedef struct {
    char bytes[MOST_PROSE_BYTES];
} Prose;

/* Copies the text with a space for each embedded command. What is too long to fit ends in a
 * question mark, so that its cut sentence claims nothing. */
static Slice without_commands(Prose *prose, Slice text) {
    size_t length = 0;
    bool has_closer = true; /* a command that is never closed is only text */
    while (text.length && length < MOST_PROSE_BYTES) {
        const size_t closer =
            has_closer && slice_starts_with(text, "[%") ? text_find_char(text, ']') : 0;
        has_closer &= closer < text.length;
        if (closer && has_closer) {
            text = slice_from(text, closer + 1);
            prose->bytes[length] = ' ';
            length += length && prose->bytes[length - 1] != ' ';
            continue;
        }
        size_t run = 1 + text_find_char(slice_from(text, 1), '[');
        run = run < MOST_PROSE_BYTES - length ? run : MOST_PROSE_BYTES - length;
        memcpy(prose->bytes + length, text.data, run);
        length += run;
        text = slice_from(text, run);
    }
    if (text.length) {
        prose->bytes[length - 1] = '?';
    }
    return (Slice){prose->bytes, length};
}

/* One part of what a match runner writes on a move: "+M1/3", "-0.31/14", "0.52s,", "n=4711," or
 * "book,". A move number such as "23." is none, nor is the "50" of "50 moves rule". */
static bool is_engine_field(Slice word) {
    word.length -= word.data[word.length - 1] == ',';
    if (!word.length || word.data[word.length - 1] == '.') {
        return false;
    }
    const size_t equals = text_find_char(word, '=');
    if (slice_is(word, "book") || (is_letter(word.data[0]) && equals + 1 < word.length)) {
        return true;
    }
    size_t digits = 0;
    for (size_t i = 0; i < word.length; i++) {
        digits += is_digit(word.data[i]);
        if (!is_digit(word.data[i]) && !is_one_of(word.data[i], "+-./:#Mms")) {
            return false;
        }
    }
    return digits > 0 && digits < word.length;
}

/* Removes the moves that follow the first in "pv=Bb5 Nd7 Bxd7,". */
static void skip_moves(Slice *text) {
    Slice rest = *text;
    for (Slice word = text_next_word(&rest); word.length; word = text_next_word(&rest)) {
        if (!text_has_coordinate(word) && !is_digit(word.data[0]) &&
            !slice_starts_with(word, "O-O")) {
            break;
        }
        *text = rest;
    }
}

static Slice skip_engine_fields(Slice text) {
    for (;;) {
        text = text_trim(text);
        Slice rest = text;
        const bool is_prose = text.length > 2 && is_upper(text.data[0]) && is_lower(text.data[1]) &&
                              text.data[2] != '=';
        if (!text.length || is_prose || !is_engine_field(text_next_word(&rest))) {
            return text;
        }
        if (slice_starts_with(text, "pv=")) {
            skip_moves(&rest);
        }
        text = rest;
    }
}

/* Example: the "Xboard adjudication:" of "Xboard adjudication: Checkmate". */
static Slice skip_adjudication(Slice text) {
    const size_t colon = text_find_char(text, ':');
    const bool adjudicates =
        colon < text.length && slice_ends_with_nocase((Slice){text.data, colon}, "adjudication");
    return adjudicates ? text_trim(slice_from(text, colon + 1)) : text;
}

static Slice prose_of(Prose *prose, Slice text) {
    return skip_adjudication(skip_engine_fields(without_commands(prose, text)));
}

/* "Mate in 2:" may lead on to the moves that show it. */
static bool is_at_end(Slice text, ClaimKind kind) {
    const char *const signs = kind == CLAIM_FORCED_MATE ? ".!):" : ".!)";
    while (text.length && (space_length(text) || is_one_of(text.data[0], signs))) {
        utf8_next(&text);
    }
    return !text.length;
}

/* The names are searched quickly, as they are for nearly every comment that comes so far. */
static bool may_be_in_name(const Record *record, Slice word) {
    for (TagId id = TAG_WHITE; id <= TAG_BLACK; id++) {
        Slice name = claim_player_name(record, id);
        for (; name.length >= word.length; name = slice_from(name, 1)) {
            if (to_lower(name.data[0]) == to_lower(word.data[0]) &&
                slice_equal_nocase((Slice){name.data, word.length}, word)) {
                return true;
            }
        }
    }
    return text_plain_length(word) < word.length && claim_is_name(record, word);
}

static bool has_only_words_of_phrases(Vocabulary *vocabulary, const Record *record, Slice text) {
    bool has_key = false;
    for (Slice word = claim_next_word(&text); word.length; word = claim_next_word(&text)) {
        const unsigned uses = vocabulary_uses(vocabulary, word);
        if (!(uses & WORD_IN_PHRASE) && !is_digit(word.data[0]) && !may_be_in_name(record, word)) {
            return false;
        }
        has_key |= uses & WORD_KEY_TO_POSITION;
    }
    return has_key;
}

static Claim read_whole_phrase(Vocabulary *vocabulary, Matcher *matcher, Slice text) {
    if (vocabulary && !has_only_words_of_phrases(vocabulary, matcher->record, text)) {
        return NO_CLAIM;
    }
    for (const ClaimRule *rule = POSITION_RULES; rule->items[0].table; rule++) {
        if (rule->places & RULE_ANYWHERE) {
            const RuleMatch match = claim_match_rule(matcher, rule, text);
            if (match.claim.kind != CLAIM_NONE && is_at_end(match.rest, match.claim.kind)) {
                return claim_is_name(matcher->record, text) ? NO_CLAIM : match.claim;
            }
        }
    }
    return NO_CLAIM;
}

static bool lacks_key(Vocabulary *vocabulary, Slice text, unsigned key) {
    return vocabulary && !vocabulary_finds(vocabulary, text, key);
}

Claim claim_in_comment(Vocabulary *vocabulary, const Record *record, Slice text) {
    Prose prose;
    return read_whole_phrase(vocabulary, &(Matcher){.record = record}, prose_of(&prose, text));
}

Claim claim_in_sentences(Vocabulary *vocabulary, const Record *record, Slice text) {
    Prose prose;
    Matcher matcher = {.record = record};
    text = prose_of(&prose, text);
    if (lacks_key(vocabulary, text, WORD_KEY_TO_POSITION)) {
        return NO_CLAIM;
    }
    const Claim claim = read_whole_phrase(vocabulary, &matcher, text);
    if (claim.kind != CLAIM_NONE) {
        return claim;
    }
    /* In "Black resigned. Checkmate." the game did not get so far. */
    const Claim sentence = claim_among_sentences(&matcher, POSITION_RULES, text);
    const bool is_ending = sentence.kind != CLAIM_NONE && sentence.kind != CLAIM_FORCED_MATE;
    return is_ending && claim_has_entry(text, &STOPPING_WORDS) ? NO_CLAIM : sentence;
}

NamedSide claim_winner_in_comment(Vocabulary *vocabulary, const Record *record, Slice text) {
    Prose prose;
    text = prose_of(&prose, text);
    if (lacks_key(vocabulary, text, WORD_KEY_TO_WINNER)) {
        return NAMES_NO_SIDE;
    }
    return claim_among_sentences(&(Matcher){.record = record}, WINNER_RULES, text).side;
}

/* Nearly every game of a site's export has one of these two, so they skip the grammar. */
static bool is_usual_termination(Slice value) {
    return slice_is_nocase(value, "normal") || slice_is_nocase(value, "time forfeit");
}

Claim claim_in_termination(Vocabulary *vocabulary, const Record *record, Slice value) {
    if (is_usual_termination(value) || lacks_key(vocabulary, value, WORD_KEY_TO_POSITION)) {
        return NO_CLAIM;
    }
    if (slice_is_nocase(text_trim(value), "repetition")) { /* in a comment, it may be the first */
        return (Claim){.kind = CLAIM_THREEFOLD};
    }
    Claim claim = claim_in_sentences(vocabulary, record, value);
    Prose prose;
    value = without_commands(&prose, value);
    while (claim.kind == CLAIM_NONE && claim_next_word(&value).length) {
        const RuleMatch match = claim_match_rule(&(Matcher){0}, &RULE_OF_WIN_BY_MATE, value);
        claim = is_at_end(match.rest, CLAIM_MATE) ? match.claim : NO_CLAIM;
    }
    return claim;
}

/* A tag is no analysis, so "Ada won" names her whatever follows, and in whichever language. */
NamedSide claim_winner_in_termination(Vocabulary *vocabulary, const Record *record, Slice value) {
    if (is_usual_termination(value)) {
        return NAMES_NO_SIDE;
    }
    const RuleMatch match = claim_match_rule(&(Matcher){.record = record}, &RULE_OF_WIN, value);
    return match.claim.kind == CLAIM_WIN && space_length(match.rest)
               ? match.claim.side
               : claim_winner_in_comment(vocabulary, record, value);
}

/* "#2", "2#" and "‡2" are the same. After it, '*' marks set play and 'v' a try. */
Claim claim_in_stipulation(Vocabulary *vocabulary, Slice value) {
    static const char *const SIGNS[] = {"#", "‡", "≠"};
    value = text_trim(value);
    const Claim in_words = claim_in_comment(vocabulary, NULL, value);
    if (in_words.kind == CLAIM_FORCED_MATE) {
        return (Claim){CLAIM_STIPULATION, in_words.side, in_words.moves};
    }
    uint64_t number = 0;
    Slice text = slice_from(value, slice_read_number(value, &number));
    size_t sign = 0;
    while (sign < COUNT_OF(SIGNS) && !slice_starts_with(text, SIGNS[sign])) {
        sign++;
    }
    if (sign == COUNT_OF(SIGNS)) {
        return NO_CLAIM;
    }
    text = text_trim(slice_from(text, strlen(SIGNS[sign])));
    if (!number) {
        text = slice_from(text, slice_read_number(text, &number));
    }
    while (text.length && is_one_of(text.data[0], " *v")) {
        text = slice_from(text, 1);
    }
    const uint32_t moves = number < UINT32_MAX ? (uint32_t)number : UINT32_MAX;
    return number && !text.length ? (Claim){CLAIM_STIPULATION, NAMES_NO_SIDE, moves} : NO_CLAIM;
}

Claim claim_in_ending_name(Slice name) {
    const Spelling *const ending = word_lookup(ENDING_NAMES, text_trim(name));
    return (Claim){.kind = ending ? (ClaimKind)ending->meaning : CLAIM_NONE};
}

bool claim_names_penalty(Slice text) {
    if (slice_contains_nocase(text, "time forfeit") || slice_contains_nocase(text, "on time")) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(PENALTIES); i++) {
        if (slice_contains_nocase(text, PENALTIES[i])) {
            return true;
        }
    }
    return false;
}

/* The length of the announcement that `rule` makes of the start of the text, or 0. */
static size_t announcement_length(Matcher *matcher, const ClaimRule *rule, Slice text) {
    const RuleMatch match = claim_match_rule(matcher, rule, text);
    Slice rest = match.rest;
    if (rest.length && is_one_of(rest.data[0], ".!")) {
        rest = slice_from(rest, 1);
    }
    /* In "mate in 1-0" the digit belongs to the result. */
    const bool ends = !rest.length || space_length(rest) || is_one_of(rest.data[0], "{;,\"");
    return match.claim.kind != CLAIM_NONE && ends ? text.length - rest.length : 0;
}

size_t claim_announcement_length(Vocabulary *vocabulary, Slice text) {
    /* No number or result starts with a letter, and a move soon has a digit or a sign. */
    for (size_t i = 0; i < 4; i++) {
        if (i == text.length || is_digit(text.data[i]) || text.data[i] == '-' ||
            text.data[i] == 'x' || !is_letter(text.data[0])) {
            return 0;
        }
    }
    text.length = text.length < CLAIM_LOOKAHEAD ? text.length : CLAIM_LOOKAHEAD;
    text.length = text_find(text, '(', ')', '[');
    if (lacks_key(vocabulary, text, WORD_KEY_TO_POSITION)) {
        return 0;
    }
    Matcher matcher = {0};
    size_t length = 0;
    for (const ClaimRule *rule = POSITION_RULES; rule->items[0].table && !length; rule++) {
        if (rule->kind == CLAIM_FORCED_MATE && rule->places & RULE_ANYWHERE) {
            length = announcement_length(&matcher, rule, text);
        }
    }
    return length;
}
