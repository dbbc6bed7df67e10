/* The kinds of finding. One table feeds the reports, `explain` and SARIF. */
#ifndef ALICEPGN_RULES_VERDICT_CODES_H
#define ALICEPGN_RULES_VERDICT_CODES_H

#include "parser/text/buffer.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE, SEVERITY_COUNT } Severity;
extern const char *const SEVERITY_NAMES[SEVERITY_COUNT];

typedef enum {
    CODE_SYNTAX,
    CODE_UNCLOSED_COMMENT,
    CODE_BAD_FEN,
    CODE_BAD_TAG,
    CODE_ILLEGAL_MOVE,
    CODE_AMBIGUOUS_MOVE,
    CODE_MISSING_MOVE,
    CODE_FALSE_MATE,
    CODE_FALSE_STALEMATE,
    CODE_FALSE_FORCED_MATE,
    CODE_WRONG_BOARD,
    CODE_WRONG_POSITION,
    CODE_WRONG_MOVE,
    CODE_WRONG_RESULT,
    CODE_RESULT_CONFLICT,
    CODE_INCOMPLETE_DUMP,
    CODE_LIMIT,
    CODE_NO_GAMES,
    CODE_UNREADABLE_FILE,
    CODE_EMPTY_FILE,
    CODE_FALSE_CHECK,
    CODE_FALSE_CAPTURE,
    CODE_MOVE_NUMBER,
    CODE_MISSING_RESULT,
    CODE_OPEN_RESULT,
    CODE_DRAW_OVERRUN,
    CODE_BAD_DATE,
    CODE_DUPLICATE_TAG,
    CODE_STALE_CASTLING,
    CODE_UNREAD_MOVES,
    CODE_SUSPECT_COMMENT,
    CODE_SUSPECT_VARIANT,
    CODE_DOUBTFUL_LETTERS,
    CODE_STRAY_ROWS,
    CODE_FALSE_DRAW,
    CODE_IMPOSSIBLE_WIN,
    CODE_WRONG_PLY_COUNT,
    CODE_COOKED,
    CODE_UNPROVED_MATE,
    CODE_SPREADSHEET_VALUE,
    CODE_CANNOT_SILENCE,
    CODE_OTHER_VARIANT,
    CODE_PIECE_LETTERS,
    CODE_TITLE_TEXT,
    CODE_GUESSED_ENCODING,
    CODE_UNCHECKED_STIPULATION,
    CODE_UNMARKED_MATE,
    CODE_UNMARKED_CHECK,
    CODE_UNMARKED_CAPTURE,
    CODE_MISSING_TAG,
    CODE_NON_STANDARD,
    CODE_CONFLICTING_RECORDS,
    CODE_DOUBLE_BOOKED,
    CODE_SELF_PAIRING,
    CODE_DUPLICATE_GAME,
    CODE_NAME_SPELLING,
    CODE_RESULT_MISMATCH,
    CODE_UNLISTED_GAME,
    CODE_MISSING_RECORD,
    CODE_SIMILAR_NAMES,
    CODE_EVENT_SPELLING,
    CODE_UNNAMED_PLAYER,
    CODE_COUNT,
} Code;

typedef uint64_t CodeSet;
_Static_assert(CODE_COUNT <= 64, "a CodeSet has a bit for each code");
#define CODE_BIT(code) ((CodeSet)1 << (code))

enum {
    CODE_IS_PEDANTIC = 1 << 0,
    CODE_ALWAYS_STOPS = 1 << 1,     /* so it can never be allowed, ignored or demoted */
    CODE_EXAMPLE_IN_WORDS = 1 << 2, /* since no short record can raise it */
};

typedef struct {
    const char *name;
    Severity severity;
    unsigned traits;
    const char *summary;
    const char *explanation;
    const char *example; /* a record that raises it */
} CodeInfo;

extern const CodeInfo CODES[CODE_COUNT];

/* CODE_COUNT if there is no such code. */
Code code_named(Slice name);
CodeSet codes_with(unsigned trait);

/* Why a move is illegal. */
typedef enum {
    REASON_NONE,
    REASON_NO_SUCH_PIECE,
    REASON_BLOCKED,
    REASON_MIRROR_OCCUPIED,
    REASON_KING_ATTACKED_BEFORE,
    REASON_KING_ATTACKED_AFTER,
    REASON_LEAVES_CHECK,
    REASON_CASTLING,
    REASON_EN_PASSANT,
    REASON_PROMOTION,
    REASON_COUNT,
} Reason;

typedef struct {
    const char *name;
    const char *summary;
    const char *example;
} ReasonInfo;

extern const ReasonInfo REASONS[REASON_COUNT];

#endif
