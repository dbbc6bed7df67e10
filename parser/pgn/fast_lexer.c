/* The fast path for movetext. An archive repeats the same few thousand words, so what word_read
 * made of each short move and number is remembered under its bytes. Reading one again is a table
 * look-up, with no branch on its shape, and there is no second grammar to keep in step.
 *
 * The text is taken in stretches of 64 bytes. One scan of a stretch finds all its words, and all
 * its comments that are inert, such as "{[%clk 0:02:59]}". That saves a quarter to a third of
 * the lexing of files with comments, and AVX2 another 15%. Any other item gets a closer look, and
 * if that fails too it is left to the general path. */
#include "parser/pgn/movetext.h"
#include "parser/record/comment_scans.h"
#include "parser/record/move_text.h"
#include "parser/record/next_game.h"
#include "parser/text/scan.h"

#include <stdlib.h>

enum {
    BLOCK = 2048,
    STRETCH = SCAN_BYTES,
    READ_AHEAD = STRETCH + 16,
    LONGEST_WORD = 7,
    MEMO_BITS = 15
};

/* The part of a Token after its span. */
enum { MEANING_OFFSET = offsetof(Token, kind), MEANING_SIZE = sizeof(Token) - MEANING_OFFSET };

struct KnownWord {
    uint64_t key;
    unsigned char meaning[MEANING_SIZE];
};

/* A word's key is its bytes, padded with a byte that UTF-8 never has. A longer word gets no
 * padding, so its key is never known. */
static inline uint64_t key_of(const char *text, size_t length) {
    static const uint64_t PADDING[STRETCH] = {UINT64_MAX,       UINT64_MAX << 8,  UINT64_MAX << 16,
                                              UINT64_MAX << 24, UINT64_MAX << 32, UINT64_MAX << 40,
                                              UINT64_MAX << 48, UINT64_MAX << 56};
    return load_eight(text) | PADDING[length];
}

static inline KnownWord *slot_of(KnownWord *memo, uint64_t key) {
    return &memo[key * 0x9e3779b97f4a7c15 >> (64 - MEMO_BITS)];
}

static KnownWord *new_memo(void) {
    KnownWord *const memo = calloc((size_t)1 << MEMO_BITS, sizeof *memo);
    if (memo) {
        slot_of(memo, 0)->key = 1; /* or a word of NULs would seem known */
    }
    return memo;
}

/* Remembers the word if it reads the same wherever it stands, and is one plain token. */
__attribute__((noinline)) static bool learn(KnownWord *known, uint64_t key, Slice text) {
    const Word word = word_read(text, false);
    const Token *const token = &word.token;
    const bool dotted = text.data[text.length - 1] == '.';
    const bool is_number = token->kind == TOKEN_NUMBER && dotted && text.data[0] != '0' &&
                           (token->value != 1 || number_is_blacks(text));
    const bool is_move = token->kind == TOKEN_MOVE && !dotted && !token->promotion &&
                         token_is_algebraic(token) &&
                         (!token->letter || (word.capitals && is_upper((char)token->letter))) &&
                         !word.nag && !word.offers_draw;
    if (token->end != text.length || !(is_number || is_move)) {
        return false;
    }
    known->key = key;
    memcpy(known->meaning, (const char *)token + MEANING_OFFSET, MEANING_SIZE);
    return true;
}

static inline bool is_blank(char c) {
    return c == ' ' || c == '\n';
}

/* The length of the number with its dots that `text` starts with, or 0. */
static uint32_t number_length(const char *text) {
    uint32_t end = 0;
    while (end < LONGEST_WORD && is_digit(text[end])) {
        end++;
    }
    const uint32_t digits = end;
    while (digits && end < LONGEST_WORD && text[end] == '.') {
        end++;
    }
    return end > digits ? end : 0;
}

/* The word of that length as it is known, once it has been learnt if need be; or NULL. */
static const KnownWord *look_up(KnownWord *memo, const char *text, uint32_t length) {
    const uint64_t key = key_of(text, length);
    KnownWord *const known = slot_of(memo, key);
    return known->key == key || learn(known, key, (Slice){text, length}) ? known : NULL;
}

/* A known word, and the glyph that is joined to it. */
typedef struct {
    const KnownWord *known; /* NULL if the word is for the general path */
    uint32_t length;
    uint32_t nag;
} CloserLook;

/* A move may have a glyph, as in "Nf3?!", and may end a variation. */
static CloserLook look_at_move(KnownWord *memo, const char *text) {
    uint32_t core = 0;
    for (bool has_mark = false; core < LONGEST_WORD; core++) { /* as "e4(B)" has */
        const char c = text[core];
        has_mark |= c == '(';
        if ((unsigned char)c <= ' ' || is_one_of(c, "!?") || (c == ')' && !has_mark)) {
            break;
        }
    }
    Word glyph = {0};
    const bool has_glyph = is_one_of(text[core], "!?");
    const uint32_t end = core + (has_glyph ? (uint32_t)move_text_glyph(text + core, &glyph) : 0);
    const bool may_be_move = is_letter(text[0]) || text[0] & 0x80;
    if (!may_be_move || !is_blank(text[end + (text[end] == ')')])) {
        return (CloserLook){0};
    }
    return (CloserLook){look_up(memo, text, core), end, glyph.nag};
}

/* For a word that is not known as it stands: learns it, or the number that it starts with, as in
 * "12.e4". */
static CloserLook look_closer(KnownWord *memo, const char *text) {
    const uint32_t end = number_length(text);
    if (!end) {
        return look_at_move(memo, text);
    }
    /* "1.w e2.e4" starts vchess.club's second list, and no move is a single letter. */
    const bool ends_well = is_blank(text[end]) || (is_letter(text[end]) && text[end + 1] != ' ');
    return (CloserLook){ends_well ? look_up(memo, text, end) : NULL, end, 0};
}

/* Whether the parenthesis is followed by a number and a move to a square, as no remark is. */
static bool opens_variation(KnownWord *memo, const char *parenthesis) {
    const char *text = parenthesis + 1 + is_blank(parenthesis[1]);
    const uint32_t number = text[0] == '0' ? 0 : number_length(text);
    text += number + is_blank(text[number]);
    const KnownWord *const known = number ? look_at_move(memo, text).known : NULL;
    Token move = {.kind = TOKEN_JUNK};
    if (known) {
        memcpy((char *)&move + MEANING_OFFSET, known->meaning, MEANING_SIZE);
    }
    return token_names_target(&move);
}

/* The items of one stretch, as a bit for the first byte of each and one for the byte after it. */
typedef struct {
    uint64_t starts;
    uint64_t ends;
    bool has_comments;
    bool has_doubt; /* about the item after the last that has an end */
} Items;

/* The bytes of comments that keep them from being inert: words, and the name of a command, unless
 * it starts as [%clk] and [%eval] do. */
SCAN_INLINE uint64_t find_comment_words(ScanWidth width, const char *text) {
    return scan_claim_words(width, text) |
           (scan_equal(width, text, '%') << 1 & ~scan_range(width, text, 'c', 'e'));
}

/* A stretch starts outside any comment. Subtracting each '{' from the '}' after it sets the bits
 * from the one up to the other, and a brace without a partner is left with the wrong bit. */
SCAN_INLINE Items find_items(ScanWidth width, const char *text) {
    const uint64_t spaces = scan_equal(width, text, ' ');
    const uint64_t line_ends = scan_equal(width, text, '\n');
    const uint64_t blanks = spaces | line_ends;
    const uint64_t opens = scan_equal(width, text, '{');
    uint64_t comments = 0;
    uint64_t doubts = 0;
    if (opens) {
        const uint64_t closes = scan_equal(width, text, '}');
        comments = closes - opens;
        doubts = (opens & ~comments) | (closes << 1 & ~blanks) |
                 (comments & (closes | find_comment_words(width, text)));
    }
    const uint64_t gaps = blanks & ~comments;
    const uint64_t after_gaps = gaps << 1 | 1;

    /* "12.e4" is two items, under the same rule as in look_closer. */
    const uint64_t dots = scan_equal(width, text, '.');
    uint64_t cuts = dots << 1 & ~(dots | blanks | comments);
    if (cuts) {
        cuts &= scan_letters(width, text) & ~blanks >> 1;
    }

    /* Below an empty line even a number may start a title, which only lines.c can tell. The sum
     * carries the start of each line over its spaces. */
    const uint64_t empty_lines = ((line_ends << 1) + spaces) & line_ends & ~comments;
    const uint64_t in_paragraph = (empty_lines - 1) & ~empty_lines;
    doubts &= in_paragraph;
    const uint64_t before_doubts = (doubts - 1) & ~doubts;
    return (Items){.starts = ((after_gaps & ~gaps) | cuts) & in_paragraph,
                   .ends = ((gaps & ~after_gaps) | cuts) & in_paragraph & before_doubts,
                   .has_comments = opens != 0,
                   .has_doubt = doubts != 0};
}

/* The tokens being written, and sums over them that are cheaper than looking at each again. */
typedef struct {
    Token *next;
    uint32_t at;
    uint32_t others;    /* TOKEN_NUMBER for each token that is not a move */
    LetterMask letters; /* shifted up by one */
} Tokens;

/* `meaning` is the part of a token after its span. */
static inline const Token *add_token(Tokens *tokens, const void *meaning, uint32_t start,
                                     uint32_t end) {
    Token *const token = tokens->next++;
    token->start = start;
    token->end = end;
    memcpy((char *)token + MEANING_OFFSET, meaning, MEANING_SIZE);
    return token;
}

static inline void add_word(Tokens *tokens, const KnownWord *known, uint32_t start, uint32_t end) {
    _Static_assert(TOKEN_MOVE == 0, "a move adds nothing to the sum");
    const Token *const token = add_token(tokens, known->meaning, start, end);
    tokens->letters |= (LetterMask)1 << (token->letter & 31U);
    tokens->others += token->kind;
}

/* For a token that is no move. */
static inline void add_other(Tokens *tokens, Token token, uint32_t start, uint32_t end) {
    add_token(tokens, (const char *)&token + MEANING_OFFSET, start, end);
    tokens->others += TOKEN_NUMBER;
}

static inline void add_comment(Tokens *tokens, uint16_t flags, uint32_t start, uint32_t end) {
    add_other(tokens, (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_BRACES, .flags = flags},
              start, end);
}

/* Reads items as long as they are known words or comments, and returns those that are left. */
SCAN_INLINE Items read_items(KnownWord *memo, const char *text, Items items, bool has_comments,
                             Tokens *tokens) {
    const uint32_t base = tokens->at;
    const char *const stretch = text + base;
    for (; items.ends; items.starts &= items.starts - 1, items.ends &= items.ends - 1) {
        const size_t start = (size_t)__builtin_ctzll(items.starts);
        const size_t end = (size_t)__builtin_ctzll(items.ends);
        if (has_comments && stretch[start] == '{') {
            add_comment(tokens, COMMENT_IS_INERT, base + (uint32_t)start, base + (uint32_t)end);
            continue;
        }
        const uint64_t key = key_of(stretch + start, end - start);
        const KnownWord *const known = slot_of(memo, key);
        if (__builtin_expect(known->key != key, 0)) {
            break;
        }
        add_word(tokens, known, base + (uint32_t)start, base + (uint32_t)end);
    }
    return items;
}

/* Reads the known words and inert comments of one stretch. All their places are found at once, so
 * that no item waits for the one before. Returns false at an item that needs a closer look. */
SCAN_INLINE bool read_stretch(ScanWidth width, KnownWord *memo, const char *text, Tokens *tokens) {
    const Items items = find_items(width, text + tokens->at);
    const Items left = items.has_comments ? read_items(memo, text, items, true, tokens)
                                          : read_items(memo, text, items, false, tokens);
    if (left.ends || !items.ends || items.has_doubt) {
        tokens->at += left.starts ? (uint32_t)__builtin_ctzll(left.starts) : 0;
        return false;
    }
    tokens->at += STRETCH - 1 - (uint32_t)__builtin_clzll(items.ends);
    return true;
}

/* Whether one of the `percents` may start a command that bears on the verdict. Those that start
 * with c, t or e, as [%clk], [%timestamp] and [%eval] do, never bear on it, apart from [%ending].
 */
static inline bool starts_command(const char *text, uint64_t percents) {
    for (; percents; percents &= percents - 1) {
        const char *const name = text + __builtin_ctzll(percents) + 1;
        if (!is_one_of(name[0], "ct") && (name[0] != 'e' || name[1] == 'n')) {
            return true;
        }
    }
    return false;
}

/* Reads a closed comment without braces, commands or games in it, such as a sentence. One scan of
 * its bytes finds its end and any sign of a result, and its last word shows that it is no claim. */
SCAN_INLINE bool read_plain_comment(ScanWidth width, const Scanner *scanner, Tokens *tokens) {
    uint64_t signs = 0;
    for (uint32_t at = tokens->at + 1; at + READ_AHEAD < scanner->end; at += STRETCH) {
        const char *const text = scanner->text + at;
        const uint64_t braces = scan_equal(width, text, '{') | scan_equal(width, text, '}');
        const uint64_t inside = (braces - 1) & ~braces;
        if (starts_command(text, scan_equal(width, text, '%') & inside)) {
            return false;
        }
        signs |= scan_result_signs(width, text) & inside;
        if (braces) {
            const uint32_t end = at + (uint32_t)__builtin_ctzll(braces);
            const Slice words = scanner_slice(scanner, tokens->at + 1, end);
            if (scanner->text[end] != '}' || (signs && text_holds_games(words))) {
                return false;
            }
            const bool may_claim = vocabulary_may_end_phrase(&scanner->list->vocabulary, words);
            add_comment(tokens, may_claim ? 0 : COMMENT_IS_PROSE, tokens->at, end + 1);
            tokens->at = end + 1;
            return true;
        }
    }
    return false;
}

static inline bool read_new_word(KnownWord *memo, const char *text, Tokens *tokens) {
    const uint32_t start = tokens->at;
    const CloserLook word = look_closer(memo, text + start);
    if (!word.known) {
        return false;
    }
    tokens->at += word.length;
    add_word(tokens, word.known, start, tokens->at);
    if (word.nag) {
        add_other(tokens, (Token){.kind = TOKEN_NAG, .flags = TOKEN_JOINED, .value = word.nag},
                  start, tokens->at);
    }
    return true;
}

static inline bool read_nag(const char *text, Tokens *tokens) {
    const uint32_t start = tokens->at;
    uint64_t value = 0;
    const size_t digits = slice_read_number((Slice){text + start + 1, LONGEST_WORD}, &value);
    if (!digits || digits == LONGEST_WORD || value > MAX_NAG) {
        return false;
    }
    tokens->at += 1 + (uint32_t)digits;
    add_other(tokens, (Token){.kind = TOKEN_NAG, .value = (uint32_t)value}, start, tokens->at);
    return true;
}

static inline bool read_parenthesis(Scanner *scanner, Tokens *tokens) {
    const char *const text = scanner->text + tokens->at;
    Token token = {.kind = TOKEN_OPEN};
    if (*text == ')' && scanner->depth > scanner->outer_depth) {
        token = (Token){.kind = TOKEN_CLOSE, .value = scanner->open[--scanner->depth]};
    } else if (*text == '(' && scanner->depth < MAX_DEPTH &&
               opens_variation(scanner->list->known_words, text)) {
        scanner->open[scanner->depth++] = (uint32_t)(tokens->next - scanner_token(scanner, 0));
    } else {
        return false;
    }
    add_other(tokens, token, tokens->at, tokens->at + 1);
    tokens->at++;
    return true;
}

/* Reads the item at which a stretch stopped; false if it is for the general path. Taking variations
 * and glyphs here nearly halves the time of checking a file that is full of them. */
SCAN_INLINE bool read_odd_item(ScanWidth width, Scanner *scanner, Tokens *tokens) {
    if (tokens->at + READ_AHEAD > scanner->end) {
        return false;
    }
    switch (scanner->text[tokens->at]) {
    case '{': return read_plain_comment(width, scanner, tokens);
    case '$': return read_nag(scanner->text, tokens);
    case '(':
    case ')': return read_parenthesis(scanner, tokens);
    default: return read_new_word(scanner->list->known_words, scanner->text, tokens);
    }
}

/* Signs come in runs, as in "e4) $1 (", and no scan would get past the next one. */
SCAN_INLINE bool read_odd_items(ScanWidth width, Scanner *scanner, Tokens *tokens, uint32_t last) {
    while (read_odd_item(width, scanner, tokens)) {
        const uint32_t next = tokens->at + is_blank(scanner->text[tokens->at]);
        if (next > last || !is_one_of(scanner->text[next], "()$")) {
            return true;
        }
        tokens->at = next;
    }
    return false;
}

/* Reads about BLOCK bytes, which make fewer tokens than that. Returns false at an item that is for
 * the general path. */
SCAN_INLINE bool read_block_with(ScanWidth width, Scanner *scanner) {
    KnownWord *const memo = scanner->list->known_words;
    const char *const text = scanner->text;
    Token *const first = scanner_token(scanner, scanner_token_count(scanner));
    Tokens tokens = {.next = first, .at = scanner->at};
    const uint32_t room = scanner->end - scanner->at;
    const uint32_t last = scanner->at + (room < BLOCK ? room : BLOCK) - READ_AHEAD;
    bool more = true;
    while (more && tokens.at <= last) {
        more = read_stretch(width, memo, text, &tokens) ||
               read_odd_items(width, scanner, &tokens, last);
    }
    scanner->at = tokens.next > first ? tokens.next[-1].end : scanner->at;
    scanner->plies += (uint32_t)(tokens.next - first) - tokens.others / TOKEN_NUMBER;
    scanner->record.capitals |= tokens.letters >> 1;
    scanner->list->tokens.count += (size_t)(tokens.next - first);
    return more && tokens.next > first;
}

#ifdef SCAN_HAS_AVX2
SCAN_WITH_AVX2 static bool read_block_with_avx2(Scanner *scanner) {
    return read_block_with(SCAN_AVX2, scanner);
}
#endif

static bool read_block(Scanner *scanner) {
#ifdef SCAN_HAS_AVX2
    if (scan_can_use_avx2() && !scanner->list->shuns_avx2) {
        return read_block_with_avx2(scanner);
    }
#endif
    return read_block_with(SCAN_BASIC, scanner);
}

void fast_lexer_read(Scanner *scanner) {
    RecordList *const list = scanner->list;
    if (list->shuns_fast_paths) {
        return;
    }
    /* Near the limit of moves the general path takes over, and knows which move broke it. */
    while (scanner->at + READ_AHEAD < scanner->end && scanner->plies + BLOCK <= MAX_GAME_MOVES) {
        if (!list->known_words) {
            list->known_words = new_memo();
        }
        if (!list->known_words || !ARRAY_RESERVE(list->tokens, BLOCK)) {
            list->failed = true;
            return;
        }
        if (!read_block(scanner)) {
            return;
        }
    }
}
