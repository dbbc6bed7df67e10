/* What was written of one game, unjudged: flat arrays of tags and tokens that point into the
 * text. What could not be read is kept too. */
#ifndef ALICEPGN_PARSER_RECORD_RECORD_H
#define ALICEPGN_PARSER_RECORD_RECORD_H

#include "parser/record/claim_vocabulary.h"
#include "parser/record/letters.h"
#include "parser/text/index.h"
#include "parser/text/text.h"

enum { MAX_GAME_BYTES = 16 << 20, MAX_GAME_MOVES = 100000, MAX_DEPTH = 200 };
enum { MAX_MOVE_NUMBER = 999999999 };

/* Where on its line a piece of text stands. */
typedef enum { LINE_START, LINE_INDENT, LINE_MIDDLE } LinePlace;

typedef enum {
    LIMIT_NONE,
    LIMIT_BYTES,
    LIMIT_OPEN_COMMENT,
    LIMIT_MOVES,
    LIMIT_DEPTH,
    LIMIT_OPERATIONS
} Limit;

/* The first three each stand for one ply. */
typedef enum {
    TOKEN_MOVE,
    TOKEN_GAP,
    TOKEN_JUNK,    /* a run of words that cannot be read */
    TOKEN_NUMBER,  /* `value` */
    TOKEN_NAG,     /* `value` */
    TOKEN_COMMENT, /* `detail` is a CommentStyle */
    TOKEN_CLAIM,   /* a word like "mate" apart from its move; `flags` only if it has no move.
                      A sheet's board cell has 'A' or 'B' as its `detail` */
    TOKEN_OPEN,
    TOKEN_CLOSE,  /* `value` is the index of its TOKEN_OPEN */
    TOKEN_RESULT, /* `detail` is an Outcome */
    TOKEN_FAULT,  /* `detail` is a Fault */
} TokenKind;

/* What a move says of itself. */
enum {
    SAYS_CAPTURE = 1 << 0,
    SAYS_CHECK = 1 << 1,
    SAYS_MATE = 1 << 2,
    SAYS_DOUBLE_PLUS = 1 << 3,
    SAYS_STALEMATE = 1 << 4,
    SAYS_EN_PASSANT = 1 << 5,
    SAYS_MARK_A = 1 << 6, /* the game's convention decides whether it arrives or leaves */
    SAYS_MARK_B = 1 << 7,
    SAYS_FROM_A = 1 << 8, /* in prose */
    SAYS_FROM_B = 1 << 9,
    SAYS_CASTLE_SHORT = 1 << 10,
    SAYS_CASTLE_LONG = 1 << 11,
    SAYS_MARK = SAYS_MARK_A | SAYS_MARK_B,
    SAYS_BOARD = SAYS_MARK | SAYS_FROM_A | SAYS_FROM_B,
    SAYS_CASTLE = SAYS_CASTLE_SHORT | SAYS_CASTLE_LONG, /* both, as "Castles" says, is either */
    SAYS_ANYTHING = (1 << 12) - 1,
};

/* The other flags of tokens. Those below 1 << 12 mean this only on the kinds that they name. */
enum {
    TOKEN_JOINED = 1 << 12,       /* a NAG or draw offer that lies inside its move's span */
    TOKEN_QUOTED = 1 << 13,       /* text of a quoted cell, where "" stands for " */
    TOKEN_RAW = 1 << 14,          /* its span is a {[%raw KIND] text}; see raw.h */
    MOVE_AMENDED = 1 << 15,       /* it has flags from a word or cell after it, as in "Bb5 mate" */
    COMMENT_IS_INERT = 1 << 0,    /* it is known to hold no command and no claim */
    COMMENT_HOLDS_BRACE = 1 << 1, /* another '{', so its own '}' may be lost */
    COMMENT_HOLDS_GAMES = 1 << 2, /* the end of one game and the start of another */
    COMMENT_LISTS_MOVES = 1 << 3, /* the game once more, as vchess.club exports it */
    COMMENT_IS_LABEL = 1 << 4,    /* a title that is about to become a tag */
    COMMENT_UNCLOSED = 1 << 5,
    COMMENT_IS_PROSE = 1 << 6,   /* it is known to be inert unless a line of play ends with it */
    VARIATION_UNCLOSED = 1 << 0, /* on its TOKEN_OPEN */
    RESULT_IS_FORFEIT = 1 << 0,
    NUMBER_IS_BARE = 1 << 0, /* it has no dot, so it may be a move that a scanner garbled */
};

typedef enum {
    COMMENT_BRACES,
    COMMENT_LINE,   /* after ';' */
    COMMENT_ESCAPE, /* a '%' line, which is for other programs */
    COMMENT_PROSE,  /* in parentheses; `value` is the SAYS_FROM_... that it gave its move, or 0 */
    COMMENT_TITLE,
    COMMENT_BARE,
    COMMENT_OFFER,
    COMMENT_STRAY, /* a cell that belongs to no sheet */
    /* A doubt is a warning that rests on how the source was laid out. Writing a game changes that,
     * so the written game carries each of its doubts as a comment of one of these styles. */
    DOUBT_UNREAD_MOVES,
    DOUBT_SUSPECT_COMMENT,
    DOUBT_STRAY_ROWS,
    DOUBT_MISSING_RESULT,
    COMMENT_STYLE_COUNT,
} CommentStyle;

typedef enum {
    FAULT_UNCLOSED_COMMENT,
    FAULT_UNCLOSED_VARIATION,
    FAULT_UNCLOSED_REMARK,
    FAULT_STRAY_PARENTHESIS,
    FAULT_STRAY_BRACE,
    FAULT_STRAY_BRACKET,
    FAULT_BROKEN_TAG,
    FAULT_STRAY_MOVES, /* in a sheet, outside its columns of moves */
    FAULT_OPEN_QUOTE,  /* in an operation of EPD */
} Fault;

typedef enum {
    OUTCOME_OPEN,
    OUTCOME_WHITE_WINS,
    OUTCOME_BLACK_WINS,
    OUTCOME_DRAW,
    OUTCOME_HALF_WHITE, /* 1/2-0: half a point for White, and none for Black */
    OUTCOME_HALF_BLACK, /* 0-1/2 */
    OUTCOME_RESIGNS,    /* the side to move does */
    OUTCOME_ABSENT,
} Outcome;

enum {
    NO_COORDINATE = 8,
    FILE_ONLY = 64,    /* `to` is this or more if it is no square; see target_in_parts */
    FIGURINE_PAWN = 1, /* figurines are the letters 1 to 6 */
    FIGURINE_KNIGHT,
};

/* What may stand for a file, besides 0 to 7 and NO_COORDINATE. */
typedef enum {
    ROOK_FILES = NO_COORDINATE + 1, /* either of the two */
    KNIGHT_FILES,
    BISHOP_FILES,
    QUEENS_WING, /* as in "QR": it tells a piece from its twin, on whichever file it stands */
    KINGS_WING,
    FILE_NAME_COUNT,
} FileName;

enum { NAG_NOVELTY = 146, NAG_DIAGRAM = 220, MAX_NAG = 255 };

typedef struct {
    uint32_t start; /* offsets into the record's text */
    uint32_t end;
    uint8_t kind;
    union {
        uint8_t letter; /* a capital, a figurine, a Russian letter, or 0 */
        uint8_t detail;
    };
    uint16_t flags;
    union {
        struct {
            union {
                struct {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
                    uint8_t from_rank : 4;
                    uint8_t from_file : 4;
#else
                    uint8_t from_file : 4; /* a FileName */
                    uint8_t from_rank : 4;
#endif
                };
                uint8_t origin; /* both, with the file in the low bits */
            };
            uint8_t to;
            uint8_t promotion;          /* like `letter` */
            uint8_t victim : 7;         /* likewise */
            uint8_t is_descriptive : 1; /* so its ranks count from the mover's side */
        };
        uint32_t value;
    };
} Token;

_Static_assert(sizeof(Token) == 16, "the fast paths copy a token as two words");

#define NO_TOKEN UINT32_MAX

/* The `to` of a target that is no algebraic square: "de", "BxP", "B-B4". A file alone is FILE_ONLY
 * plus that file. */
static inline uint8_t target_in_parts(unsigned file, unsigned rank) {
    return (uint8_t)(FILE_ONLY + file + FILE_NAME_COUNT * (NO_COORDINATE - rank));
}

/* The FileName of a move's target. */
static inline uint8_t token_to_file(const Token *move) {
    return (uint8_t)(move->to < FILE_ONLY ? move->to % 8
                                          : (move->to - FILE_ONLY) % FILE_NAME_COUNT);
}

static inline uint8_t token_to_rank(const Token *move) {
    if (move->to < FILE_ONLY) {
        return move->to / 8;
    }
    return (uint8_t)(NO_COORDINATE - (move->to - FILE_ONLY) / FILE_NAME_COUNT);
}

static inline void token_set_origin(Token *move, unsigned file, unsigned rank) {
    move->from_file = file & 0xfU;
    move->from_rank = rank & 0xfU;
}

static inline void token_set_victim(Token *move, uint8_t letter) {
    move->victim = letter & 0x7fU;
}

/* The Seven Tag Roster comes first, in its order. */
typedef enum {
    TAG_EVENT,
    TAG_SITE,
    TAG_DATE,
    TAG_ROUND,
    TAG_WHITE,
    TAG_BLACK,
    TAG_RESULT,
    TAG_FEN,
    TAG_SETUP,
    TAG_VARIANT,
    TAG_EN_PASSANT,
    TAG_BOARD_MARKS,
    TAG_PIECE_LETTERS,
    TAG_TERMINATION,
    TAG_EVENT_DATE,
    TAG_UTC_DATE,
    TAG_STIPULATION,
    TAG_PLY_COUNT,
    TAG_OTHER,
} TagId;

enum { ROSTER_SIZE = TAG_RESULT + 1 };
extern const Slice TAG_NAMES[TAG_OTHER];

enum {
    TAG_ESCAPED = 1 << 0, /* the value has backslash escapes */
    TAG_QUOTED = 1 << 1,  /* the value is a quoted cell */
    TAG_LENIENT = 1 << 2,
    TAG_DUPLICATE = 1 << 3,
    TAG_LABELLED = 1 << 4, /* written without brackets, as "White: Ada" */
    TAG_MATE_IN = 1 << 5,  /* the value is the 2 of EPD's "dm 2", and stands for "#2" */
    TAG_RAW = 1 << 6,      /* it is a {[%raw tag] Name value} */
    TAG_DOUBTFUL = 1 << 7, /* an unknown name and no quotes, so it could be a remark: [Good move] */
};

typedef struct {
    uint32_t start;
    uint32_t end;
    uint32_t name_start;
    uint32_t name_end;
    uint32_t value_start;
    uint32_t value_end;
    uint8_t id;
    uint8_t flags;
    /* Static text that replaces what a sheet wrote, as "WhiteElo" does "Elo"; or NULL. */
    const char *standard_name;
    const char *standard_value;
} Tag;

typedef struct {
    Slice text;
    const Tag *tags;
    const Token *tokens;
    uint32_t tag_count;
    uint32_t token_count;
    uint32_t known_tags[TAG_OTHER]; /* an index plus one, or 0 */
    LetterMask capitals;            /* the piece letters in use, by the case they are written in */
    LetterMask small_letters;
    Limit limit; /* past one, the record keeps no tokens */
    uint32_t limit_at;
    const char *language;    /* of a sheet's labels, such as "de"; or NULL */
    uint16_t carried_doubts; /* a bit for each CommentStyle of a doubt that is among the tokens */
    bool from_table;
    bool in_parts;      /* it was read from cells or fields, so its text cannot be edited as PGN */
    bool has_raw_items; /* so moves may follow a result, as they may in a record in parts */
    bool has_doubtful_end;  /* the row below the sheet may be its foot, or start the next game */
    bool has_fallbacks;     /* text that was taken for a remark for want of a better reading */
    bool follows_result;    /* it starts on the line where the game before it ends */
    bool ends_input;        /* the input ends before its first move */
    bool quoted_in_mail;    /* its lines start with '>' */
    bool has_descriptive;   /* a move was read as descriptive, if only at first */
    bool favours_algebraic; /* so "N-B3" is Nb3; see two_faced.c */
} Record;

typedef struct KnownWord KnownWord;

/* The records of one stretch of text. They share two arrays, which are reused. */
typedef struct {
    ARRAY(Record) records;
    ARRAY(Tag) tags;
    ARRAY(Token) tokens;
    Index other_tags;       /* the names met in the game being read */
    Buffer accounted;       /* see audit.c */
    KnownWord *known_words; /* see fast_lexer.c */
    Vocabulary vocabulary;
    bool shuns_fast_paths; /* these two let a test compare the ways of reading */
    bool shuns_avx2;
    bool failed;
} RecordList;

void record_list_clear(RecordList *list);
void record_list_free(RecordList *list);

TagId tag_id(Slice name);
bool tag_is_name_character(char c);
/* Whether the text is all such characters, and not empty. */
bool tag_is_name(Slice text);
/* The standard spelling of the result, "*" if there is none. */
const char *outcome_text(Outcome outcome);

static inline bool token_is_ply(const Token *token) {
    return token->kind <= TOKEN_JUNK;
}

static inline bool record_has_moves(const Record *record) {
    for (uint32_t i = 0; i < record->token_count; i++) {
        if (token_is_ply(&record->tokens[i])) {
            return true;
        }
    }
    return record->limit != LIMIT_NONE; /* such a record keeps no tokens */
}

/* Whether it is a move to a square, or castling; the capture "de" names only files. */
static inline bool token_names_target(const Token *token) {
    return token->kind == TOKEN_MOVE && token->to < FILE_ONLY;
}

/* Whether a move says no more than SAN could: it is not descriptive, and names no victim. */
static inline bool token_is_algebraic(const Token *move) {
    return !move->is_descriptive && !move->victim;
}

/* What is left open may hold moves, so the line does not replay beyond it. */
static inline bool token_swallows_moves(const Token *token) {
    return token->kind == TOKEN_FAULT &&
           (token->detail == FAULT_UNCLOSED_COMMENT || token->detail == FAULT_UNCLOSED_REMARK);
}

/* "(on board B)" is a claim, which it would not be in braces. */
static inline bool comment_names_board(const Token *comment) {
    return comment->detail == COMMENT_PROSE && comment->value;
}

static inline bool token_is_doubt(const Token *token) {
    return token->kind == TOKEN_COMMENT && token->detail >= DOUBT_UNREAD_MOVES;
}

static inline bool record_carries(const Record *record, CommentStyle doubt) {
    return record->carried_doubts >> doubt & 1U;
}

enum { RAW_ESCAPE_LENGTH = sizeof "\\x7b" - 1 };

/* The character that a raw comment's "\x7b" at the start of `text` stands for; or -1. */
int raw_escaped_character(Slice text);
/* What follows the "[%raw KIND]" of such a comment, trimmed. */
Slice raw_payload(Slice comment);

/* The token as it stands in the text, with any line ends and escapes. */
static inline Slice token_text(const Record *record, const Token *token) {
    const Slice span = {record->text.data + token->start, token->end - token->start};
    return token->flags & TOKEN_RAW ? raw_payload(span) : span;
}

static inline bool token_is_bare_number(const Token *token) {
    return token->kind == TOKEN_NUMBER && token->flags & NUMBER_IS_BARE &&
           !(token->flags & TOKEN_RAW);
}

/* Whether the token is a "?" or "??" that stands by itself, and was read as a glyph. */
static inline bool token_is_query(const Record *record, const Token *token) {
    return token->kind == TOKEN_NAG && !(token->flags & (TOKEN_JOINED | TOKEN_RAW)) &&
           record->text.data[token->start] == '?' && record->text.data[token->end - 1] == '?';
}

static inline const Tag *record_tag(const Record *record, TagId id) {
    return record->known_tags[id] ? &record->tags[record->known_tags[id] - 1] : NULL;
}

/* The value with its escapes still in it, which is enough to compare it with a keyword. */
static inline Slice tag_raw_value(const Record *record, const Tag *tag) {
    if (tag->standard_value) {
        return slice_of(tag->standard_value);
    }
    return (Slice){record->text.data + tag->value_start, tag->value_end - tag->value_start};
}

/* The trimmed raw value. It is empty if the tag is missing or holds "?", PGN's word for unknown. */
static inline Slice tag_given_value(const Record *record, TagId id) {
    const Tag *const tag = record_tag(record, id);
    const Slice value = tag ? text_trim(tag_raw_value(record, tag)) : slice_of("");
    return slice_is(value, "?") ? slice_of("") : value;
}

/* A known name comes in its standard letter case. */
Slice tag_name(const Record *record, const Tag *tag);

/* These may return text that lives in `scratch`. */
Slice tag_value(const Record *record, const Tag *tag, Buffer *scratch);
/* Empty if the game lacks the tag. */
Slice record_value(const Record *record, TagId id, Buffer *scratch);
/* On one line, trimmed, and without its delimiters. */
Slice comment_text(const Record *record, const Token *comment, Buffer *scratch);
/* PGN is written with spaces for tabs and their like, so text that is judged in this form is judged
 * the same after it is written. If `text` lies in `scratch`, it is changed there. */
Slice with_plain_spaces(Slice text, Buffer *scratch);
/* The token as written, on one line with plain spaces, and without escapes. A sheet's board cell is
 * "/A" or "/B". */
Slice token_line(const Record *record, const Token *token, Buffer *scratch);

/* The inside of a comment, untouched. */
Slice comment_raw_text(const Record *record, const Token *comment);

#endif
