/* The short path for movetext. An archive repeats the same few thousand words, so what word_read
 * made of each short move and number is remembered under its bytes. Reading one again is a table
 * look-up, with no branch on its shape, and there is no second grammar to keep in step. */
#include "parser/pgn/scanner.h"
#include "parser/record/claim_text.h"

#include <stdlib.h>

enum { BLOCK = 256, STRETCH = 64, READ_AHEAD = STRETCH + 16, LONGEST_WORD = 7, MEMO_BITS = 15 };

/* The part of a Token after its span. */
enum { MEANING_OFFSET = offsetof(Token, kind), MEANING_SIZE = sizeof(Token) - MEANING_OFFSET };

struct KnownWord {
    uint64_t key;
    unsigned char meaning[MEANING_SIZE];
};

/* A word's key is its bytes, padded with a byte that UTF-8 never has. A longer word gets no
 * padding, so its key is never known. */
static inline uint64_t key_of(const char *text, uint32_t length) {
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
static bool learn(KnownWord *known, uint64_t key, Slice text) {
    const Word word = word_read(text, false);
    const Token *const token = &word.token;
    const bool dotted = text.data[text.length - 1] == '.';
    const bool is_number = token->kind == TOKEN_NUMBER && dotted && text.data[0] != '0';
    const bool is_move = token->kind == TOKEN_MOVE && !dotted && !token->promotion &&
                         (!token->letter || (word.capitals && is_upper((char)token->letter))) &&
                         !word.nag && !word.offers_draw;
    if (token->end != text.length || !(is_number || is_move)) {
        return false;
    }
    known->key = key;
    memcpy(known->meaning, (const char *)token + MEANING_OFFSET, MEANING_SIZE);
    return true;
}

/* For a word that is not known as it stands: learns it, or the number that it starts with, as in
 * "12.e4". Returns NULL if it is for the general path. */
__attribute__((noinline)) static const KnownWord *look_closer(KnownWord *memo, const char *text,
                                                              uint32_t *length) {
    uint32_t end = 0;
    while (end < LONGEST_WORD && is_digit(text[end])) {
        end++;
    }
    const bool is_number = end > 0 && text[end] == '.';
    while (end < LONGEST_WORD && (is_number ? text[end] == '.' : (unsigned char)text[end] > ' ')) {
        end++;
    }
    /* "1.w e2.e4" starts vchess.club's second list, and no move is a single letter. */
    const bool move_follows = is_number && is_letter(text[end]) && text[end + 1] != ' ';
    const bool ends_well = text[end] == ' ' || text[end] == '\n' || move_follows;
    if (!end || !ends_well || text[0] == '(' || (is_digit(text[0]) && !is_number)) {
        return NULL;
    }
    const uint64_t key = key_of(text, end);
    KnownWord *const known = slot_of(memo, key);
    *length = end;
    return known->key == key || learn(known, key, (Slice){text, end}) ? known : NULL;
}

/* The tokens being written, and sums over them that are cheaper than looking at each again. */
typedef struct {
    Token *next;
    uint32_t at;
    uint32_t kinds;
    uint32_t comments;
    LetterMask letters; /* shifted up by one */
} Tokens;

static inline void add_token(Tokens *tokens, const KnownWord *known, uint32_t end) {
    Token *const token = tokens->next++;
    token->start = tokens->at;
    token->end = end;
    memcpy((char *)token + MEANING_OFFSET, known->meaning, MEANING_SIZE);
    tokens->letters |= (LetterMask)1 << (token->letter & 31U);
    tokens->kinds += token->kind;
}

/* Reads the known words of one stretch. All their ends are found at once, so that no word waits
 * for the one before. Returns whether it got to the last. */
static inline bool read_stretch(KnownWord *memo, const char *text, Tokens *tokens) {
    const uint32_t start = tokens->at;
    uint64_t blanks = text_blank_mask(text + start);
    const bool any = blanks != 0;
    for (; blanks; blanks &= blanks - 1) {
        const uint32_t end = start + (uint32_t)__builtin_ctzll(blanks);
        const uint64_t key = key_of(text + tokens->at, end - tokens->at);
        const KnownWord *const known = slot_of(memo, key);
        if (__builtin_expect(known->key == key, 1)) {
            add_token(tokens, known, end);
        } else if (tokens->at != end) {
            return false;
        }
        tokens->at = end + 1;
    }
    return any;
}

/* Reads a closed comment without braces or commands in it, such as a clock time. */
static inline bool read_plain_comment(const Scanner *scanner, Tokens *tokens) {
    enum { CLAIM_READ_AHEAD = 16 };
    uint32_t end = tokens->at;
    do {
        end += 1 + (uint32_t)text_find(scanner_rest(scanner, end + 1), '{', '}', '%');
    } while (end + 1 < scanner->end && scanner->text[end] == '%' &&
             !is_command_initial(scanner->text[end + 1]));
    if (end + CLAIM_READ_AHEAD >= scanner->end || scanner->text[end] != '}') {
        return false;
    }
    const Slice inside = scanner_slice(scanner, tokens->at + 1, end);
    const bool has_words = comment_may_claim(inside.data, inside.length);
    if (has_words && comment_find_next_game(inside)) {
        return false;
    }
    *tokens->next++ = (Token){tokens->at, end + 1, TOKEN_COMMENT, .detail = COMMENT_BRACES,
                              .flags = has_words ? 0 : COMMENT_IS_INERT};
    tokens->comments++;
    tokens->at = end + 1 + (scanner->text[end + 1] == ' ');
    return true;
}

static inline bool read_new_word(KnownWord *memo, const char *text, Tokens *tokens) {
    uint32_t length = 0;
    const KnownWord *const known = look_closer(memo, text + tokens->at, &length);
    if (known) {
        add_token(tokens, known, tokens->at + length);
        tokens->at += length;
    }
    return known != NULL;
}

/* Returns false at a word that is for the general path. */
static bool read_block(Scanner *scanner) {
    KnownWord *const memo = scanner->list->known_words;
    const char *const text = scanner->text;
    Token *const first = scanner_token(scanner, scanner_token_count(scanner));
    Tokens tokens = {.next = first, .at = scanner->at};
    bool more = true;
    while (more && tokens.next < first + BLOCK - STRETCH && tokens.at + READ_AHEAD < scanner->end) {
        if (!read_stretch(memo, text, &tokens)) {
            more = text[tokens.at] == '{' ? read_plain_comment(scanner, &tokens)
                                          : read_new_word(memo, text, &tokens);
        }
    }
    _Static_assert(TOKEN_MOVE == 0, "the sum of the kinds counts the numbers");
    scanner->at = tokens.at;
    scanner->plies +=
        (uint32_t)(tokens.next - first) - tokens.kinds / TOKEN_NUMBER - tokens.comments;
    scanner->record.capitals |= tokens.letters >> 1;
    scanner->list->tokens.count += (size_t)(tokens.next - first);
    return more;
}

void fast_lexer_read(Scanner *scanner) {
    RecordList *const list = scanner->list;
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
