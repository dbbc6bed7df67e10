/* A move is read from left to right:
 *
 *     move   = (castling | [piece] [file] [rank] target [promotion]) {suffix}
 *     target = [capture | "-"] square | capture victim [square] | [capture] file
 *
 * Which piece a letter names is left to the judge, since that depends on the game's language. */
#include "parser/record/move_text.h"

#include "parser/text/text.h"

#include <stdlib.h>

enum { JOINABLE_GLYPHS = 6 };

size_t spelling_prefix(const char *text, const char *spelling) {
    size_t length = 0;
    for (; spelling[length]; length++) {
        if (to_lower(text[length]) != spelling[length]) {
            return 0;
        }
    }
    return length;
}

static bool is_figurine(char c) {
    return c >= FIGURINE_PAWN && c < FIGURINE_PAWN + LETTER_COUNT;
}

/* A capital, a figurine or a Russian letter. */
static bool is_piece_sign(char c) {
    return is_upper(c) || is_figurine(c) || is_russian_letter(c);
}

static bool is_square(const char *text) {
    return is_file(text[0]) && is_rank(text[1]);
}

static uint8_t square_number(const char *text) {
    return (uint8_t)((text[1] - '1') * 8 + (text[0] - 'a'));
}

static uint8_t use_letter(Word *word, char letter) {
    if (is_upper(letter) || is_russian_letter(letter)) {
        word->capitals |= letter_mask(letter);
    } else if (is_lower(letter)) {
        word->small_letters |= letter_mask(to_upper(letter));
    }
    return (uint8_t)to_upper(letter);
}

/* "Kt" is N. Returns the length of the letter that `text` starts with. */
static size_t read_letter(const char *text, char *letter) {
    const bool is_knight = text[0] == 'K' && text[1] == 't';
    const bool is_russian_king = (text[0] == RUSSIAN_KNIGHT || text[0] == 'K') && text[1] == 'p';
    *letter = (char)(is_knight ? 'N' : text[0]);
    *letter = (char)(is_russian_king ? RUSSIAN_KING : *letter);
    return is_knight || is_russian_king ? 2 : 1;
}

/* The "Nf3" of "QxNf3", the "N(f3)" of "QxN(f3)", or the "P" of "BxP". Writers who leave P out
 * elsewhere need it here, so it tells nothing of the game's letters. */
static const char *read_victim(const char *text, Word *word) {
    Token *const move = &word->token;
    char letter = '\0';
    const char *const end = text + read_letter(text, &letter);
    const bool in_parentheses = *end == '(' && is_square(end + 1) && end[3] == ')';
    const char *const square = end + in_parentheses;
    const bool has_square = is_square(square);
    /* Without a square, words such as "EXIT" and "A:B" would pass. */
    const bool is_plain = text[-1] == 'x' && !is_upper(*end) && !is_digit(*end) &&
                          (!move->letter || letter_is_known(move->letter));
    if (!letter_is_known((uint8_t)letter) || !(has_square || is_plain)) {
        return NULL;
    }
    token_set_victim(move, use_letter(word, letter));
    word->capitals &= ~letter_mask('P');
    move->to = has_square ? square_number(square) : target_in_parts(NO_COORDINATE, NO_COORDINATE);
    return has_square ? square + 2 + in_parentheses : end;
}

/* Examples: "de" and "dxe" for a pawn, and the "xd" of "Rxd". `at` is at the last letter. */
static bool takes_on_file(const char *at, const Token *move) {
    if (!is_file(*at) || move->from_rank != NO_COORDINATE) {
        return false;
    }
    if (move->letter) {
        return is_one_of(at[-2], "NBRQK") && at[-1] == 'x';
    }
    return move->from_file != NO_COORDINATE && abs(*at - 'a' - move->from_file) == 1 &&
           at[-1] != '*';
}

/* Examples: "e4", "bd2", "xe4", "e2-e4", "xNf3" and "de". */
static const char *read_squares(const char *text, Word *word) {
    Token *const move = &word->token;
    const char *at = text;
    const uint8_t file = is_file(*at) ? (uint8_t)(*at++ - 'a') : NO_COORDINATE;
    const uint8_t rank = is_rank(*at) ? (uint8_t)(*at++ - '1') : NO_COORDINATE;
    const bool captures = is_one_of(*at, "xX:*");
    /* The dash of "3-d4" ends a move number. */
    at += captures || (*at == '-' && (file != NO_COORDINATE || move->letter));
    token_set_origin(move, file, rank);
    move->flags = captures ? SAYS_CAPTURE : 0;
    if (is_square(at)) {
        move->to = square_number(at);
        return at + 2;
    }
    if (at > text && takes_on_file(at, move)) {
        move->to = target_in_parts((unsigned)(*at - 'a'), NO_COORDINATE);
        return at + 1;
    }
    const bool has_taker = move->letter || file != NO_COORDINATE;
    const char *const end = captures && has_taker && *at ? read_victim(at, word) : NULL;
    if (end || !is_square(text)) {
        return end;
    }
    token_set_origin(move, NO_COORDINATE, NO_COORDINATE);
    move->flags = 0;
    move->to = square_number(text);
    return text + 2;
}

static bool could_promote(const Token *move) {
    const bool pawn = !move->letter || move->letter == 'P' || move->letter == FIGURINE_PAWN ||
                      move->letter == RUSSIAN_PAWN;
    const int rank = move->to / 8;
    const bool one_step = move->from_rank == NO_COORDINATE || abs(move->from_rank - rank) == 1;
    /* The "(B)" of "PxR(B)" is a board, since nothing shows that the rook is on the last rank. */
    const bool takes_anywhere = move->victim && move->to >= FILE_ONLY;
    return pawn && one_step && (rank == 0 || rank >= 7) && !takes_anywhere;
}

static const Spelling *find_suffix(const char *text) {
    for (const Spelling *suffix = MOVE_SUFFIXES; suffix->text; suffix++) {
        if (suffix->text[0] == text[0] && strncmp(text, suffix->text, strlen(suffix->text)) == 0) {
            return suffix;
        }
    }
    return NULL;
}

/* Examples: "e8Q" and "e7e8q", but not the novelty "Be2N". */
static bool is_bare_promotion(const char *text, const Token *move) {
    if (*text == 'N') {
        return could_promote(move);
    }
    if (*text == 'A' || *text == 'B') { /* else it is Popeye's board mark */
        return could_promote(move);
    }
    if (is_lower(*text)) {
        return could_promote(move) && move->to < FILE_ONLY && *text != 'x' && !find_suffix(text);
    }
    return is_piece_sign(*text);
}

static const char *read_promotion(const char *text, Word *word) {
    static const char UCI_LETTERS[] = "pnbrq";
    Token *const move = &word->token;
    if (!*text) {
        return text;
    }
    char letter = '\0';
    const char *const piece = text + (*text == '=' || *text == '(');
    const bool piece_follows = piece > text && (is_lower(*piece) || is_piece_sign(*piece));
    const char *const end = piece + read_letter(piece, &letter);
    /* "e4(B)" names a board, and "e8(B)" a bishop. */
    const bool in_parentheses =
        piece_follows && *text == '(' && *end == ')' && (could_promote(move) || !find_suffix(text));
    if (in_parentheses || (piece_follows && *text == '=')) {
        move->promotion = use_letter(word, letter);
        return end + in_parentheses;
    }
    if (!is_bare_promotion(text, move)) {
        return text;
    }
    if (!move->letter && move->from_rank != NO_COORDINATE && is_one_of(*text, UCI_LETTERS)) {
        /* As in e7e8q, which is English whatever the letters of the game. */
        move->promotion = (uint8_t)(FIGURINE_PAWN + (strchr(UCI_LETTERS, *text) - UCI_LETTERS));
    } else {
        move->promotion = use_letter(word, letter);
    }
    return end;
}

const char *move_text_core(const char *text, bool leading_bishop, Word *word) {
    Token *const move = &word->token;
    *move = move_text_blank();
    const bool may_castle = is_one_of(*text, "Oo0");
    for (const Spelling *castling = CASTLINGS; may_castle && castling->text; castling++) {
        const size_t length = spelling_prefix(text, castling->text);
        if (length) {
            move->flags = castling->meaning;
            return text + length;
        }
    }
    const bool small_piece =
        is_lower(*text) && (leading_bishop || (!is_file(*text) && *text != 'x'));
    if (is_piece_sign(*text) || small_piece) {
        char letter = '\0';
        text += read_letter(text, &letter);
        move->letter = use_letter(word, letter);
    }
    text = read_squares(text, word);
    const bool b_pawn = !move->letter && move->from_file == 1 && move->from_rank == NO_COORDINATE;
    const uint8_t file = token_to_file(move);
    if (!text || (b_pawn && file != NO_COORDINATE && abs(file - 1) != 1)) {
        return NULL;
    }
    return read_promotion(text, word);
}

const char *move_text_spaced_figurine(const Folded *phrase, Word *word) {
    const char *const text = phrase->text;
    if (!is_figurine(text[0]) || text[1] != ' ' || !is_file(text[2 + (text[2] == 'x')])) {
        return NULL;
    }
    /* A figurine that ends its line may be the last of a diagram. */
    const Slice lead = {phrase->source.data, fold_source_offset(phrase, text + 2)};
    if (text_find_char(lead, '\n') < lead.length) {
        return NULL;
    }
    Folded joined = *phrase;
    joined.text[1] = text[0];
    const char *const end = move_text_core(joined.text + 1, false, word);
    return end ? text + (end - joined.text) : NULL;
}

/* Black's pieces are in lower case, and the files of board B in capitals. */
const char *move_text_courier(const char *text, Word *word) {
    char squares[sizeof "e2-e4"] = "";
    if (!is_one_of(to_upper(text[0]), "PNBRQK") || text[1] != ' ') {
        return NULL;
    }
    for (size_t i = 0; i + 1 < sizeof squares && text[2 + i]; i++) {
        squares[i] = to_lower(text[2 + i]);
    }
    if (!is_square(squares) || !is_one_of(squares[2], "-x") || !is_square(squares + 3)) {
        return NULL;
    }
    word->token = move_text_blank();
    word->token.letter = use_letter(word, to_upper(text[0]));
    word->capitals &= ~letter_mask('P');
    word->piece_stands_apart = true;
    read_squares(squares, word);
    word->token.flags |= is_upper(text[2]) ? SAYS_FROM_B : 0;
    return read_promotion(text + strlen("P e2-e4"), word);
}

static bool is_capital_file(char c) {
    return is_upper(c) && is_file(to_lower(c));
}

bool move_text_lower_files(char *text) {
    /* The square is the last capital file before a rank: the D2 of "NBD2", the E4 of "E2-E4". */
    size_t square = SIZE_MAX;
    for (size_t i = 0; text[i]; i++) {
        square = is_capital_file(text[i]) && is_rank(text[i + 1]) ? i : square;
    }
    if (square == SIZE_MAX) {
        return false;
    }
    /* "BXC4" and "D2D4" could start with a piece or a file. No language calls a piece E. */
    const bool could_be_file = square > 0 && is_capital_file(text[0]) && text[0] != 'E';
    const bool pawn_shaped = is_rank(text[1]) || ((square == 1 || is_one_of(text[1], "xX:")) &&
                                                  abs(text[0] - text[square]) == 1);
    if (could_be_file && pawn_shaped) {
        return false;
    }
    const bool starts_with_file = square == 0 || text[0] == 'E';
    for (size_t i = starts_with_file ? 0 : 1; i <= square; i++) {
        text[i] = (char)(is_capital_file(text[i]) ? to_lower(text[i]) : text[i]);
    }
    return true;
}

size_t move_text_glyph(const char *text, Word *word) {
    size_t longest = 0;
    for (const Spelling *glyph = GLYPHS; glyph < GLYPHS + JOINABLE_GLYPHS; glyph++) {
        const size_t length = spelling_prefix(text, glyph->text);
        if (length > longest) {
            longest = length;
            word->nag = (uint8_t)glyph->meaning;
        }
    }
    return longest;
}

/* Old books put these in parentheses: "(ch.)", "(dis. ch.)", "(e.p.)". A "(mate)" is a remark, and
 * is checked as remarks are. */
static const Spelling *find_enclosed_suffix(const char *text) {
    const Spelling *const suffix = *text == '(' && is_lower(text[1]) ? find_suffix(text + 1) : NULL;
    return suffix && suffix->meaning != SAYS_MATE && text[1 + strlen(suffix->text)] == ')' ? suffix
                                                                                           : NULL;
}

const char *move_text_suffixes(const char *text, Word *word) {
    Token *const token = &word->token;
    while (*text) {
        const Spelling *const suffix = find_suffix(text);
        const Spelling *const enclosed = find_enclosed_suffix(text);
        if (suffix && !(token->flags & suffix->meaning)) {
            token->flags |= suffix->meaning;
            text += strlen(suffix->text);
        } else if (enclosed && !(token->flags & enclosed->meaning)) {
            token->flags |= enclosed->meaning;
            text += strlen(enclosed->text) + strlen("()");
        } else if ((*text == 'A' || *text == 'B') && (token->kind == TOKEN_MOVE || token->flags)) {
            token->flags |= *text++ == 'A' ? SAYS_MARK_A : SAYS_MARK_B;
        } else if ((*text == '!' || *text == '?') && !word->nag) {
            text += move_text_glyph(text, word);
        } else if (*text == 'N' && token->kind == TOKEN_MOVE && !word->nag) {
            word->nag = NAG_NOVELTY;
            text++;
        } else if (*text == ':' && token->kind == TOKEN_MOVE &&
                   !(token->flags & (SAYS_CAPTURE | SAYS_CASTLE))) {
            token->flags |= SAYS_CAPTURE; /* as in "de4:" */
            text++;
        } else if (*text == '=' && !word->offers_draw) {
            word->offers_draw = true;
            text++;
        } else {
            break;
        }
    }
    return text;
}
