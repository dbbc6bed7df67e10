/* One table holds every phrase that is a claim. A phrase is a row of items, each of which takes one
 * word of the text, in any letter case:
 *
 *     wins|won    either word
 *     the?        the word, or nothing
 *     <winner>    the side that gives mate or stalemate: a colour, or a player's name
 *     <loser>     the other side
 *     <n>         a number of moves, in digits or as a word
 *
 * White space, dashes, commas, colons, parentheses and embedded commands only part words, so
 * "3 fold" also reads "3-fold". The words that may stand for '#' after a move, CLAIM_WORDS in
 * spellings.c, are phrases too.
 *
 * Most comments are prose, and matching one against every row would cost as much as replaying a
 * game. So the rows are grouped under stems, letters that all their wordings contain, and a group
 * is tried only on a text that has its stem. */
#include "parser/record/claim_text.h"

#include "parser/record/word.h"

enum { LONGEST_PHRASE = 160 }; /* in bytes, with room for a name and for indented lines */

typedef struct {
    const char *pattern;
    ClaimKind kind;
} ClaimPhrase;

typedef struct {
    char stem[8]; /* in lower case */
    const ClaimPhrase *rows;
} PhraseGroup;

#define DRAW_BY "the? game? is? draw|drawn? claim|claimed? by|because|due? to? the? "
#define MOVES                                                                                      \
    " moves|move|zügen|zug|coups|coup|jugadas|mosse|zetten|lances|ruchach|drag|trekk|træk?"

/* The English rows cover the wording of cutechess, lichess, chess.com and the Internet chess
 * servers. */
/* clang-format off */
static const PhraseGroup PHRASES[] = {
    {"peti", (const ClaimPhrase[]){
        {DRAW_BY "three|3 fold repetition", CLAIM_THREEFOLD},
        {"the? game? is? draw|drawn by|due to? move? repetition", CLAIM_THREEFOLD},
        {DRAW_BY "threefold|3fold repetition", CLAIM_THREEFOLD},
        {"repetition draw", CLAIM_THREEFOLD},
        {DRAW_BY "fivefold repetition", CLAIM_FIVEFOLD},
        {DRAW_BY "five|5 fold repetition", CLAIM_FIVEFOLD},
        {"tablas|empate por triple|tripla? repetición|repetição", CLAIM_THREEFOLD},
        {"patta per triplice? ripetizione", CLAIM_THREEFOLD},
        {NULL, CLAIM_NONE}}},
    {"péti", (const ClaimPhrase[]){
        {"nulle par triple? répétition", CLAIM_THREEFOLD},
        {NULL, CLAIM_NONE}}},
    {"holung", (const ClaimPhrase[]){
        {"remis durch dreifache|dreimalige? stellungswiederholung|zugwiederholung",
         CLAIM_THREEFOLD},
        {NULL, CLAIM_NONE}}},
    {"fifty", (const ClaimPhrase[]){
        {DRAW_BY "fifty move|moves rule", CLAIM_FIFTY_MOVES},
        {"the? game? draw|drawn by fifty moves", CLAIM_FIFTY_MOVES},
        {NULL, CLAIM_NONE}}},
    {"50", (const ClaimPhrase[]){
        {DRAW_BY "50 move|moves rule", CLAIM_FIFTY_MOVES},
        {"the? game? draw|drawn by 50 moves", CLAIM_FIFTY_MOVES},
        {"remis? durch? die? 50 züge regel", CLAIM_FIFTY_MOVES},
        {"nulle? par? la? règle des 50 coups", CLAIM_FIFTY_MOVES},
        {NULL, CLAIM_NONE}}},
    {"75", (const ClaimPhrase[]){
        {DRAW_BY "75 move|moves rule", CLAIM_SEVENTY_FIVE_MOVES},
        {NULL, CLAIM_NONE}}},
    {"seventy", (const ClaimPhrase[]){
        {DRAW_BY "seventy five move|moves rule", CLAIM_SEVENTY_FIVE_MOVES},
        {NULL, CLAIM_NONE}}},
    {"insuf", (const ClaimPhrase[]){
        {DRAW_BY "insufficient mating? material", CLAIM_NO_MATERIAL},
        {"nulle? par? matériel insuffisant", CLAIM_NO_MATERIAL},
        {"tablas|empate|patta? por|per? material|materiale insuficiente|insufficiente",
         CLAIM_NO_MATERIAL},
        {NULL, CLAIM_NONE}}},
    {"mat", (const ClaimPhrase[]){
        {"<winner> mates|checkmates", CLAIM_MATE},
        {"<winner>? wins|won by checkmate|mate", CLAIM_MATE},
        {"<loser> is|was? checkmated|mated", CLAIM_MATE},
        {"checkmate|mate .|!|•? <winner> wins", CLAIM_MATE},
        {"checkmate|mate .|!|•? <winner> is victorious", CLAIM_MATE},
        {"<winner> setzt matt|schachmatt", CLAIM_MATE},
        {"échec|Échec|echec et mat", CLAIM_MATE},
        {"check|jaque|¡jaque|xeque mate", CLAIM_MATE},
        {"schach|schaak|scacco|szach|šach|Šach|sakk|șah|Șah|şah|Şah matt|mat|matto", CLAIM_MATE},
        {"schach und matt", CLAIM_MATE},
        {"scaccomatto|schaakmat|skakmat|sjakkmatt|schackmatt|shakkimatti", CLAIM_MATE},
        {DRAW_BY "stalemate", CLAIM_STALEMATE},
        {"<loser> is|was? stalemated", CLAIM_STALEMATE},
        {DRAW_BY "neither player has mating material", CLAIM_NO_MATERIAL},
        {"remis? durch? ungenügendes|unzureichendes material", CLAIM_NO_MATERIAL},
        {"forced? mate|checkmate|mates|matt|mat|matto in|en|em|i|w|v|ve <n>" MOVES,
         CLAIM_FORCED_MATE},
        {"<winner> mates|checkmates in <n>" MOVES, CLAIM_FORCED_MATE},
        {"<winner> to|forces|has|announces|announced a? forced? mate in <n>" MOVES,
         CLAIM_FORCED_MATE},
        {"<winner> to play|move .|and? mate|mates in <n>" MOVES, CLAIM_FORCED_MATE},
        {"<winner> setzt matt in <n>" MOVES, CLAIM_FORCED_MATE},
        {"<winner> setzt in <n>" MOVES " matt", CLAIM_FORCED_MATE},
        {"les? <winner> jouent? et? font mat en <n>" MOVES, CLAIM_FORCED_MATE},
        {"las? <winner> juegan? y? dan mate en <n>" MOVES, CLAIM_FORCED_MATE},
        {"il? <winner> matta in <n>" MOVES, CLAIM_FORCED_MATE},
        {NULL, CLAIM_NONE}}},
    {"mát", (const ClaimPhrase[]){
        {"mát|skákmát", CLAIM_MATE},
        {"mát í <n> leikjum?", CLAIM_FORCED_MATE},
        {NULL, CLAIM_NONE}}},
    {"ат", (const ClaimPhrase[]){
        {"Мат|мат", CLAIM_MATE},
        {"Шах|шах и мат", CLAIM_MATE},
        {"Мат|мат в <n> ход|хода|ходов?", CLAIM_FORCED_MATE},
        {"Пат|пат", CLAIM_STALEMATE},
        {NULL, CLAIM_NONE}}},
    {"pat", (const ClaimPhrase[]){
        {"remis|remise|nulle durch|door|par patt|pat", CLAIM_STALEMATE},
        {NULL, CLAIM_NONE}}},
    {"oga", (const ClaimPhrase[]){
        {"tablas|empate? por? rey? ahogado|afogamento", CLAIM_STALEMATE},
        {NULL, CLAIM_NONE}}},
    {"stallo", (const ClaimPhrase[]){
        {"patta? per? stallo", CLAIM_STALEMATE},
        {NULL, CLAIM_NONE}}},
};

static const char *const COLOURS[] = {
    [NAMES_WHITE] = "white|weiß|weiss|blancs|blancas|bianco",
    [NAMES_BLACK] = "black|schwarz|noirs|negras|nero",
};

static const char *const NUMBERS[] = {
    "one|einem|un|una|um|een", "two|zwei|deux|dos|due|dois|twee", "three|drei|trois|tres|tre|drie",
    "four|vier|quatre|cuatro|quattro", "five|fünf|cinq|cinco|cinque", "six|sechs|seis|sei",
    "seven", "eight", "nine", "ten",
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

/* The text that is still to be read, and what has been read of the claim. */
typedef struct {
    Slice text;
    const Record *record; /* may be NULL */
    Claim claim;
} Match;

static bool starts_with_letter_or_digit(Slice text) {
    return text.length && (is_letter(text.data[0]) || is_digit(text.data[0]) ||
                           ((unsigned char)text.data[0] >= 0x80 && !space_length(text)));
}

/* Skips white space, embedded commands and the characters of `others`. */
static Slice skip_gap(Slice text, const char *others) {
    while (text.length && !is_letter(text.data[0])) {
        size_t length = space_length(text);
        if (slice_starts_with(text, "[%")) {
            length = text_find_char(text, ']');
            length += length < text.length;
        } else if (!length && is_one_of(text.data[0], others)) {
            length = 1;
        } else if (!length) {
            break;
        }
        text = slice_from(text, length);
    }
    return text;
}

static inline bool take_word(Slice *text, Slice word) {
    const bool found = word.length && word.length <= text->length &&
                       to_lower(text->data[0]) == to_lower(word.data[0]) &&
                       slice_equal_nocase((Slice){text->data, word.length}, word) &&
                       !starts_with_letter_or_digit(slice_from(*text, word.length));
    if (found) {
        *text = slice_from(*text, word.length);
    }
    return found;
}

static bool take_any_word(Slice *text, Slice words) {
    size_t start = 0;
    for (size_t end = 0; end <= words.length; end++) {
        if (end < words.length && words.data[end] != '|') {
            continue;
        }
        if (take_word(text, (Slice){words.data + start, end - start})) {
            return true;
        }
        start = end + 1;
    }
    return false;
}

static NamedSide other_side(NamedSide side) {
    return side == NAMES_WHITE ? NAMES_BLACK : NAMES_WHITE;
}

/* Any white space may stand between the words of a name. */
static bool take_name(Slice *text, Slice name) {
    Slice rest = *text;
    for (Slice word = text_next_word(&name); word.length; word = text_next_word(&name)) {
        while (space_length(rest)) {
            rest = slice_from(rest, space_length(rest));
        }
        if (!take_word(&rest, word)) {
            return false;
        }
    }
    const bool found = rest.length < text->length;
    *text = rest;
    return found;
}

/* The length of the colour or player's name for `side` that the text starts with, or 0. */
static size_t side_length(const Match *match, NamedSide side) {
    const Tag *const player =
        match->record ? record_tag(match->record, side == NAMES_WHITE ? TAG_WHITE : TAG_BLACK)
                      : NULL;
    Slice rest = match->text;
    if (!player || !take_name(&rest, tag_raw_value(match->record, player))) {
        take_any_word(&rest, slice_of(COLOURS[side]));
    }
    return match->text.length - rest.length;
}

/* Words that fit both sides name neither, as "White" does when Black's surname is White. */
static bool take_side(Match *match, bool is_winner) {
    const size_t white = side_length(match, NAMES_WHITE);
    const size_t black = side_length(match, NAMES_BLACK);
    if (white != black) {
        const NamedSide named = white > black ? NAMES_WHITE : NAMES_BLACK;
        match->claim.side = is_winner ? named : other_side(named);
    }
    match->text = slice_from(match->text, white > black ? white : black);
    return white || black;
}

static bool take_number(Match *match) {
    uint64_t number = 0;
    match->text = slice_from(match->text, slice_read_number(match->text, &number));
    for (size_t i = 0; i < COUNT_OF(NUMBERS) && !number; i++) {
        number = take_any_word(&match->text, slice_of(NUMBERS[i])) ? i + 1 : 0;
    }
    match->claim.moves = number < UINT32_MAX ? (uint32_t)number : UINT32_MAX;
    return number && !starts_with_letter_or_digit(match->text);
}

static bool take_item(Match *match, Slice item) {
    if (item.data[0] != '<') {
        return take_any_word(&match->text, item);
    }
    if (slice_is(item, "<n>")) {
        return take_number(match);
    }
    return take_side(match, slice_is(item, "<winner>"));
}

/* Whether the text starts with the phrase. */
static bool take_phrase(Match *match, const ClaimPhrase *phrase) {
    Slice pattern = slice_of(phrase->pattern);
    match->claim = (Claim){.kind = phrase->kind};
    while (pattern.length) {
        Slice item = text_next_item(&pattern, ' ');
        const bool optional = item.data[item.length - 1] == '?';
        item.length -= optional;
        Match further = *match;
        further.text = skip_gap(match->text, "-,:()");
        if (take_item(&further, item)) {
            *match = further;
        } else if (!optional) {
            return false;
        }
    }
    return true;
}

/* "Mate in 2:" may lead on to the moves that show it. */
static bool is_at_end(Slice text, ClaimKind kind) {
    return skip_gap(text, kind == CLAIM_FORCED_MATE ? ".!):" : ".!)").length == 0;
}

static Claim read_claim_word(Slice text) {
    for (const Spelling *word = CLAIM_WORDS; word->text; word++) {
        Slice rest = text;
        if (text.length && to_lower(text.data[0]) == word->text[0] &&
            word->meaning & (SAYS_MATE | SAYS_STALEMATE) &&
            take_word(&rest, slice_of(word->text)) && is_at_end(rest, CLAIM_MATE)) {
            return (Claim){.kind = word->meaning & SAYS_MATE ? CLAIM_MATE : CLAIM_STALEMATE};
        }
    }
    return (Claim){.kind = CLAIM_NONE};
}

/* A text in lower case and without its commands, to seek stems in. */
typedef struct {
    char text[LONGEST_PHRASE + sizeof(uint64_t)];
} Lowered;

/* False if the text is too long for a phrase. Setting one bit in each ASCII byte lowers the
 * letters and leaves the digits, and can be done to eight bytes at once. */
static bool lower(Lowered *lowered, Slice text) {
    size_t length = 0;
    while (text.length) {
        const size_t run = 1 + text_find_char(slice_from(text, 1), '[');
        if (length + run > LONGEST_PHRASE) {
            return false;
        }
        memcpy(lowered->text + length, text.data, run);
        length += run;
        text = skip_gap(slice_from(text, run), "");
    }
    memset(lowered->text + length, 0, sizeof(uint64_t));
    for (size_t at = 0; at < length; at += sizeof(uint64_t)) {
        uint64_t bytes = 0;
        memcpy(&bytes, lowered->text + at, sizeof bytes);
        bytes |= (~bytes & EACH_BYTE(0x80)) >> 2;
        memcpy(lowered->text + at, &bytes, sizeof bytes);
    }
    lowered->text[length] = '\0';
    return true;
}

/* The group's first row; or NULL if the text lacks its stem. */
static const ClaimPhrase *rows_to_try(const PhraseGroup *group, const Lowered *lowered) {
    return strstr(lowered->text, group->stem) ? group->rows : NULL;
}

static Claim read_whole_phrase(const Record *record, Slice text) {
    Lowered lowered;
    text = text_trim(text);
    if (!lower(&lowered, text)) {
        return (Claim){.kind = CLAIM_NONE};
    }
    for (size_t i = 0; i < COUNT_OF(PHRASES); i++) {
        for (const ClaimPhrase *row = rows_to_try(&PHRASES[i], &lowered); row && row->pattern;
             row++) {
            Match match = {.text = text, .record = record};
            if (take_phrase(&match, row) && is_at_end(match.text, row->kind)) {
                return match.claim;
            }
        }
    }
    return read_claim_word(text);
}

/* One part of what a match runner writes on a move: "+M1/3", "-0.31/14", "0.52s,", "n=4711," or
 * "book,". A move number such as "23." is none, nor is the "50" of "50 moves rule". */
static bool is_engine_field(Slice word) {
    word.length -= word.data[word.length - 1] == ',';
    if (!word.length || word.data[word.length - 1] == '.') {
        return false;
    }
    const size_t equals = text_find_char(word, '=');
    if (slice_is(word, "book") || (is_lower(word.data[0]) && equals + 1 < word.length)) {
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

static Slice skip_engine_score(Slice text) {
    for (;;) {
        text = skip_gap(text, "");
        Slice rest = text;
        const bool is_prose = text.length && is_upper(text.data[0]) && text.data[0] != 'M';
        if (!text.length || is_prose || !is_engine_field(text_next_word(&rest))) {
            return text;
        }
        text = rest;
    }
}

/* Example: the "Xboard adjudication:" of "Xboard adjudication: Checkmate". */
static Slice skip_adjudication(Slice text) {
    const size_t colon = text_find_char(text, ':');
    const bool adjudicates =
        colon < text.length && slice_ends_with_nocase((Slice){text.data, colon}, "adjudication");
    return adjudicates ? skip_gap(slice_from(text, colon + 1), "") : text;
}

Claim claim_in_comment(const Record *record, Slice text) {
    text = skip_adjudication(skip_engine_score(text));
    return text.length ? read_whole_phrase(record, text) : (Claim){.kind = CLAIM_NONE};
}

Claim claim_in_termination(const Record *record, Slice value) {
    static const char WON[] = " won by checkmate";
    /* Nearly every game of a site's export has one of these two, so they skip the table. */
    if (slice_is_nocase(value, "normal") || slice_is_nocase(value, "time forfeit")) {
        return (Claim){.kind = CLAIM_NONE};
    }
    value = text_trim(value);
    if (slice_is_nocase(value, "repetition")) { /* in a comment, that may be the first of two */
        return (Claim){.kind = CLAIM_THREEFOLD};
    }
    const Claim claim = claim_in_comment(record, value);
    if (claim.kind == CLAIM_NONE && slice_ends_with_nocase(value, WON)) {
        return (Claim){.kind = CLAIM_MATE};
    }
    return claim;
}

/* "#2", "2#" and "‡2" are the same. After it, '*' marks set play and 'v' a try. */
Claim claim_in_stipulation(Slice value) {
    static const char *const SIGNS[] = {"#", "‡", "≠"};
    Match match = {.text = text_trim(value), .claim = {.kind = CLAIM_STIPULATION}};
    const Claim in_words = read_whole_phrase(NULL, match.text);
    if (in_words.kind == CLAIM_FORCED_MATE) {
        return (Claim){CLAIM_STIPULATION, in_words.side, in_words.moves};
    }
    uint64_t number = 0;
    Slice text = slice_from(match.text, slice_read_number(match.text, &number));
    size_t sign = 0;
    while (sign < COUNT_OF(SIGNS) && !slice_starts_with(text, SIGNS[sign])) {
        sign++;
    }
    if (sign == COUNT_OF(SIGNS)) {
        return (Claim){.kind = CLAIM_NONE};
    }
    text = text_trim(slice_from(text, strlen(SIGNS[sign])));
    if (!number) {
        text = slice_from(text, slice_read_number(text, &number));
    }
    while (text.length && is_one_of(text.data[0], " *v")) {
        text = slice_from(text, 1);
    }
    match.claim.moves = number < UINT32_MAX ? (uint32_t)number : UINT32_MAX;
    return number && !text.length ? match.claim : (Claim){.kind = CLAIM_NONE};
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

/* The length of the announcement that `phrase` makes of the start of the text, or 0. */
static size_t announcement_length(Slice text, const ClaimPhrase *phrase) {
    Match match = {.text = text};
    if (phrase->kind != CLAIM_FORCED_MATE || !take_phrase(&match, phrase)) {
        return 0;
    }
    if (match.text.length && is_one_of(match.text.data[0], ".!")) {
        match.text = slice_from(match.text, 1);
    }
    /* In "mate in 1-0" the digit belongs to the result. */
    const bool ends =
        !match.text.length || space_length(match.text) || is_one_of(match.text.data[0], "{;,\"");
    return ends ? text.length - match.text.length : 0;
}

size_t claim_announcement_length(Slice text) {
    /* No number or result starts with a letter, and a move soon has a digit or a sign. */
    for (size_t i = 0; i < 4; i++) {
        if (i == text.length || is_digit(text.data[i]) || text.data[i] == '-' ||
            text.data[i] == 'x' || !is_letter(text.data[0])) {
            return 0;
        }
    }
    text.length = text.length < CLAIM_LOOKAHEAD ? text.length : CLAIM_LOOKAHEAD;
    text.length = text_find(text, '(', ')', '[');
    Lowered lowered;
    lower(&lowered, text);
    for (size_t i = 0; i < COUNT_OF(PHRASES); i++) {
        for (const ClaimPhrase *row = rows_to_try(&PHRASES[i], &lowered); row && row->pattern;
             row++) {
            const size_t length = announcement_length(text, row);
            if (length) {
                return length;
            }
        }
    }
    return 0;
}
