/* The words that label a sheet's fields and head its columns, in every language that is read. */
#ifndef ALICEPGN_PARSER_SHEET_LABELS_H
#define ALICEPGN_PARSER_SHEET_LABELS_H

#include "parser/text/buffer.h"

typedef enum {
    LABEL_NONE,
    /* These say which game it is, and so usually stand above it. */
    LABEL_WHITE,
    LABEL_BLACK,
    LABEL_EVENT,
    LABEL_SITE,
    LABEL_DATE,
    LABEL_ROUND,
    LABEL_BOARD, /* over a column, the board that each move arrives on */
    LABEL_GAME,
    LABEL_SECTION,
    LABEL_TIME_CONTROL,
    LABEL_OPENING,
    LABEL_STANDARD, /* any other tag that the judge knows, such as FEN */
    /* These are about the player whom they follow. */
    LABEL_RATING,
    LABEL_TEAM,
    LABEL_FIDE_ID,
    LABEL_START_NUMBER,
    LABEL_TITLE,
    LABEL_NAME,
    /* These are filled in afterwards, and so often stand below the game. */
    LABEL_RESULT,
    LABEL_POINTS,
    LABEL_TIME_USED,
    LABEL_TERMINATION,
    LABEL_ARBITER,
    LABEL_SIGNATURE,
    LABEL_REMARK,
    LABEL_PAGE,
    /* These only head columns. */
    LABEL_NUMBER,
    LABEL_MOVE,
    LABEL_CLOCK,
    LABEL_PLY,
    LABEL_SIDE,
    LABEL_COUNT,
} Meaning;

typedef enum { SIDE_WHITE, SIDE_BLACK, SIDE_NONE } Side;

enum { LANGUAGE_COUNT = 17 };
/* A bit for each language. */
typedef uint32_t Languages;

typedef struct {
    Meaning meaning;
    Side side;           /* as in "White" or "Time (White)" */
    Languages languages; /* that have the word; only English, if that has it */
    bool has_colon;      /* also where the word is unknown */
    bool is_initial;     /* "W" or "B", which name a side only over a column */
} Label;

enum { MOST_SYNONYMS = 8 };

/* The words of one language for one meaning. Unused keys are NULL. */
typedef struct {
    Meaning meaning;
    int language;
    const char *keys[MOST_SYNONYMS];
} LabelWords;

/* The rows of the table of labels, and then those of headings; NULL past the last. */
const LabelWords *label_words(size_t row);

/* Reads all of a trimmed text as a label, in any letter case and with or without accents. */
Label label_read(Slice text);
/* Also reads the words that programs put over columns, such as "white_rating" and "san". */
Label label_read_heading(Slice text);
/* The tag that the label stands for, or NULL if there is no standard one. */
const char *label_tag_name(Meaning meaning, Side side);
/* The language's code, which is also the name of its piece letters. */
const char *language_code(size_t language);

/* Whether that language, which may be NULL, has the word. A tag's own name is in all of them. */
bool label_is_in(Label label, const char *language);

/* The side whose moves a column with this heading holds, or SIDE_NONE. */
static inline Side label_moves_of(Label label) {
    const bool heads_moves =
        label.meaning == LABEL_WHITE || label.meaning == LABEL_BLACK || label.meaning == LABEL_MOVE;
    return heads_moves && !label.has_colon ? label.side : SIDE_NONE;
}

/* How a heading names its side: "White", "W" or "white_move". */
typedef enum { SIDES_BY_NAME, SIDES_BY_INITIAL, SIDES_BY_MOVE } SideWords;

static inline SideWords label_side_words(Label label) {
    if (label.meaning == LABEL_MOVE) {
        return SIDES_BY_MOVE;
    }
    return label.is_initial ? SIDES_BY_INITIAL : SIDES_BY_NAME;
}

static inline bool labels_are_alike(Label one, Label other) {
    return one.meaning == other.meaning && one.languages == other.languages;
}

static inline Meaning label_of_player(Side side) {
    return side == SIDE_WHITE ? LABEL_WHITE : LABEL_BLACK;
}

static inline bool label_names_player(Label label) {
    return (label.meaning == LABEL_WHITE || label.meaning == LABEL_BLACK) && !label.is_initial;
}

/* Whether the word is known to have a value beside it or below it. */
static inline bool label_names_field(Label label) {
    return label.meaning != LABEL_NONE && label.meaning < LABEL_NUMBER && !label.is_initial;
}

static inline bool label_is_about_player(Label label) {
    return (label.meaning >= LABEL_RATING && label.meaning <= LABEL_TITLE) ||
           label.meaning == LABEL_POINTS;
}

/* Whether its value is a number, a date or a result. */
static inline bool label_asks_for_figure(Label label) {
    return label.meaning == LABEL_ROUND || label.meaning == LABEL_BOARD ||
           label.meaning == LABEL_RATING || label.meaning == LABEL_DATE ||
           label.meaning == LABEL_PAGE || label.meaning == LABEL_RESULT;
}

static inline bool label_is_closing(Label label) {
    return label.meaning >= LABEL_RESULT && label.meaning <= LABEL_REMARK;
}

#endif
