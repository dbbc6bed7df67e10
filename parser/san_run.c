/* The short path for strict SAN. It takes each word as eight bytes and decodes it without
 * branching on its shape; whatever it does not know is left to word_read, which reads the same
 * words to the same tokens. */
#include "parser/scanner.h"

enum { BLOCK = 256, READ_AHEAD = 16, LONGEST_NUMBER = 4 };

static inline unsigned byte_at(uint64_t word, unsigned index) {
    return (unsigned)(word >> (8 * index & 63)) & 0xffU;
}

/* The index of the first byte whose high bit is set in `marks`; 7 if there is none. */
static inline unsigned first_marked(uint64_t marks) {
    return (unsigned)__builtin_ctzll(marks | (uint64_t)1 << 63) / 8;
}

static inline bool is_separator(unsigned byte) {
    return (byte == ' ') | (byte == '\n');
}

/* "12." or "12...". Returns its length, or 0. */
static inline unsigned read_number(uint64_t word, Token *token) {
    const uint64_t digits = word ^ EACH_BYTE('0');
    const unsigned count = first_marked(((digits + EACH_BYTE(0x76)) | digits) & EACH_BYTE(0x80));
    const unsigned length = count + (byte_at(word, count + 1) == '.' ? 3 : 1);
    const unsigned next = byte_at(word, length);
    if (count > LONGEST_NUMBER || byte_at(word, count) != '.' || byte_at(word, length - 1) != '.' || next == '.' || next >= 0x80) {
        return 0;
    }
    const uint32_t four = (uint32_t)digits << (8 * (LONGEST_NUMBER - count));
    const uint32_t pairs = (four * 10 + (four >> 8)) & 0x00ff00ffU;
    token->kind = TOKEN_NUMBER;
    token->detail = 0;
    token->flags = 0;
    token->value = (pairs & 0xffU) * 100 + (pairs >> 16);
    return length;
}

/* [piece][file][x]square[+]. Returns its length, or 0. */
static inline unsigned read_move(uint64_t word, Token *token, LetterMask *capitals) {
    const unsigned length = first_marked(bytes_below(word, ' ' + 1));
    const unsigned checks = byte_at(word, length - 1) == '+';
    const uint64_t tail = word << (8 * (8 - length + checks) & 63);
    const unsigned rank = byte_at(tail, 7) - '1';
    const unsigned file = byte_at(tail, 6) - 'a';
    const unsigned captures = byte_at(tail, 5) == 'x';
    const unsigned first = byte_at(word, 0);
    const unsigned is_piece = first - 'A' < 26;
    const unsigned has_origin = length - checks - 2 - captures - is_piece;
    const unsigned origin = byte_at(word, is_piece) - 'a';
    const unsigned pawn_shape = (has_origin == captures) & ((captures == 0) | ((origin - file == 1) | (file - origin == 1)));

    if (!(((rank | file) < 8) & (has_origin < 2) & ((has_origin == 0) | (origin < 8)) & (is_piece | pawn_shape) & is_separator(byte_at(word, length)))) {
        return 0;
    }
    *capitals |= (LetterMask)is_piece << ((first - 'A') & 31);
    token->kind = TOKEN_MOVE;
    token->letter = (uint8_t)(first & -is_piece);
    token->flags = (uint16_t)(captures * SAYS_CAPTURE | checks * SAYS_CHECK);
    token->from_file = (uint8_t)(NO_COORDINATE + ((origin - NO_COORDINATE) & -has_origin));
    token->from_rank = NO_COORDINATE;
    token->to = (uint8_t)(rank * 8 + file);
    token->promotion = 0;
    return length;
}

/* Returns whether the block was filled. */
static bool read_block(Scanner *scanner) {
    const char *const text = scanner->text;
    const uint32_t stop = scanner->end - READ_AHEAD;
    Token *const first = scanner_token(scanner, scanner_token_count(scanner));
    Token *token = first;
    LetterMask capitals = 0;
    uint32_t at = scanner->at;
    uint32_t numbers = 0;
    while (token < first + BLOCK && at < stop) {
        const uint64_t word = load_eight(text + at);
        const bool is_number = byte_at(word, 0) - '1' < 9;
        const unsigned length = is_number ? read_number(word, token) : read_move(word, token, &capitals);
        if (length) {
            numbers += is_number;
            token->start = at;
            token->end = at + length;
            token++;
            at += length + (is_number ? is_separator(byte_at(word, length)) : 1);
        } else if (is_separator(byte_at(word, 0))) {
            at++;
        } else {
            break;
        }
    }
    scanner->at = at;
    scanner->plies += (uint32_t)(token - first) - numbers;
    scanner->record.capitals |= capitals;
    scanner->list->tokens.count += (size_t)(token - first);
    return token == first + BLOCK;
}

void san_run_read(Scanner *scanner) {
    /* Near the limit of moves the general path takes over, and knows which move broke it. */
    while (scanner->end > READ_AHEAD && scanner->plies + BLOCK <= MAX_GAME_MOVES) {
        if (!ARRAY_RESERVE(scanner->list->tokens, BLOCK)) {
            scanner->list->failed = true;
            return;
        }
        if (!read_block(scanner)) {
            return;
        }
    }
}
