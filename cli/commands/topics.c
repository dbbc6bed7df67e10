/* Each topic prints the very table by which the program works, so that no list can go stale. */
#include "cli/commands/topics.h"

#include "cli/io/forms.h"
#include "cli/output/grammar.h"
#include "parser/pgn/game.h"
#include "parser/record/letters.h"
#include "parser/record/raw.h"
#include "parser/record/spellings.h"
#include "parser/sheet/labels.h"
#include "parser/text/text.h"
#include "rules/event/tiebreaks.h"
#include "rules/extract/vocabulary.h"
#include "rules/repair/slips.h"
#include "rules/write/wrap.h"

enum { NAME_WIDTH = 22 };

void write_paragraph(Buffer *out, const char *text) {
    buffer_add_char(out, '\n');
    Wrap wrap = wrap_lines(out);
    wrap_text(&wrap, "", slice_of(text), "");
    wrap_end_line(&wrap);
}

static void introduce(Buffer *out, const char *text) {
    write_paragraph(out, text);
    buffer_add_char(out, '\n');
}

/* A name, and beside it a list of items that may take several lines. */
typedef struct {
    Buffer *out;
    size_t column;
    const char *comma; /* or nothing, between the words of a sentence */
} Row;

static Row row_begin(Buffer *out, const char *name) {
    buffer_printf(out, "  %-*s", NAME_WIDTH - 2, name);
    return (Row){out, NAME_WIDTH, ","};
}

static void row_add(Row *row, Slice item) {
    const size_t width = text_count_characters(item);
    if (row->column > NAME_WIDTH) {
        const bool fits = row->column + 2 * strlen(row->comma) + 1 + width <= LINE_WIDTH;
        buffer_printf(row->out, "%s%s%*s", row->comma, fits ? "" : "\n", fits ? 1 : NAME_WIDTH, "");
        row->column = fits ? row->column + strlen(row->comma) + 1 : NAME_WIDTH;
    }
    buffer_add(row->out, item);
    row->column += width;
}

static void row_end_with(Row row, const char *words) {
    for (Slice rest = text_trim(slice_of(words)); rest.length;) {
        row_add(&row, text_next_word(&rest));
    }
    buffer_add_char(row.out, '\n');
}

static void write_row(Buffer *out, const char *name, const char *text) {
    Row row = row_begin(out, name);
    row.comma = "";
    row_end_with(row, text);
}

/* `words` has spaces between them. */
static void write_words(Buffer *out, const char *name, const char *words) {
    row_end_with(row_begin(out, name), words);
}

static void write_forms(Buffer *out) {
    introduce(out,
              "--from decides what a file is, then its extension, then its content. Workbooks, "
              "zip archives and compression are always told by content.");
    for (const FormInfo *form = FORMS; form < FORMS + FORM_OTHER; form++) {
        if (!form->refusal) {
            write_words(out, form->option ? phrase("--from %s", form->option).text : form->several,
                        form->extensions);
        }
    }
    write_words(out, "for extract", FORMS[FORM_ARTICLE].extensions);
    write_paragraph(out, "An .xls workbook must be saved again as .xlsx or .ods.");
}

static Phrase name_of_outcome(unsigned outcome) {
    return phrase("%s", outcome == OUTCOME_RESIGNS ? "the mover loses" : outcome_text(outcome));
}

static Phrase name_of_forfeit(unsigned outcome) {
    return outcome == OUTCOME_OPEN ? phrase("by both") : name_of_outcome(outcome);
}

static Phrase name_of_mark(unsigned says) {
    switch (says) {
    case SAYS_CASTLE_SHORT: return phrase("O-O");
    case SAYS_CASTLE_LONG: return phrase("O-O-O");
    case SAYS_CHECK: return phrase("check");
    case SAYS_DOUBLE_PLUS: return phrase("double check, mate");
    case SAYS_MATE: return phrase("mate");
    case SAYS_STALEMATE: return phrase("stalemate");
    case SAYS_EN_PASSANT: return phrase("en passant");
    default: return phrase("board %c", says == SAYS_MARK_A ? 'A' : 'B');
    }
}

static Phrase name_of_nag(unsigned nag) {
    return phrase("$%u", nag);
}

static Phrase name_of_board(unsigned board) {
    return name_of_mark(board ? SAYS_MARK_B : SAYS_MARK_A);
}

/* A row for each meaning, where the table first has it. `name` is NULL if there is only one. */
static void write_spelling_table(Buffer *out, const char *heading, const Spelling *table,
                                 Phrase (*name)(unsigned meaning)) {
    buffer_printf(out, "\n%s:\n", heading);
    for (const Spelling *first = table; first->text; first++) {
        const Spelling *alike = table;
        while (alike->meaning != first->meaning) {
            alike++;
        }
        if (alike != first) {
            continue;
        }
        Row row = row_begin(out, name ? name(first->meaning).text : "");
        for (; alike->text; alike++) {
            if (alike->meaning == first->meaning) {
                row_add(&row, slice_of(alike->text));
            }
        }
        buffer_add_char(out, '\n');
    }
}

static void write_spellings(Buffer *out) {
    write_paragraph(out,
                    "Letter case matters only in marks. Typographic signs count as their plain "
                    "equals: any dash as -, ½ as 1/2, † as + and ‡ as #. Among moves, 0-0,5 is "
                    "castling and a move number.");
    write_spelling_table(out, "Results", RESULTS, name_of_outcome);
    write_spelling_table(out, "Forfeits", FORFEITS, name_of_forfeit);
    write_spelling_table(out, "Castling", CASTLINGS, name_of_mark);
    write_spelling_table(out, "After 'Castles'", CASTLING_SIDES, name_of_mark);
    write_spelling_table(out, "Marks on a move", MOVE_SUFFIXES, name_of_mark);
    write_spelling_table(out, "Words after a move", CLAIM_WORDS, name_of_mark);
    write_spelling_table(out, "In a remark such as '(to board A)'", BOARD_NAMES, name_of_board);
    write_spelling_table(out, "Glyphs", GLYPHS, name_of_nag);
    write_spelling_table(out, "A missing move", GAPS, NULL);
}

static void write_letters(Buffer *out) {
    introduce(out, "--pieces, --to-pieces and the tag PieceLetters take a name from this list, or "
                   "six capitals in its order: pawn, knight, bishop, rook, queen, king.");
    for (const LetterSet *set = LETTER_SETS; set < LETTER_SETS + LETTER_SET_COUNT; set++) {
        buffer_printf(out, "  %-8s", set->name);
        for (const char *letter = set->letters; *letter; letter++) {
            buffer_printf(out, " %s", letter_spelled((uint8_t)*letter).text);
        }
        buffer_add_text(out, set->letters_on_b[0] ? ", and leaving board B" : "");
        for (const char *letter = set->letters_on_b; *letter; letter++) {
            buffer_printf(out, " %c", *letter);
        }
        buffer_add_char(out, '\n');
    }
    write_paragraph(out, "In ru, the Latin K, C and Kp are read too.");
}

static void write_cutting(Buffer *out) {
    static const char *const EXAMPLES[KIND_COUNT] = {
        [KIND_TAG] = "[White \"Ada\"]", [KIND_BROKEN_TAG] = "[White \"Ada]",
        [KIND_FIRST_MOVE] = "1. e4",    [KIND_MOVES] = "2. Nf3 Nc6",
        [KIND_ENDING] = "Checkmate",    [KIND_DOUBTFUL] = "e4 is best",
        [KIND_PLAYERS] = "White: Ada",  [KIND_PROSE] = "Club night",
    };
    introduce(out, "Each line of PGN has one kind, and is taken as this table says. A line ends "
                   "early where another kind of text starts on it.");
    buffer_add_text(out,
                    "  A line such as  Above a   Below a   Among     In prose  After the In prose\n"
                    "                  game      tag       moves     below     result    below\n");
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        buffer_printf(out, "  %-16s", EXAMPLES[kind]);
        for (int stage = 0; stage < STAGE_COUNT; stage++) {
            buffer_printf(out, stage + 1 < STAGE_COUNT ? "%-10s" : "%s\n",
                          pgn_action_name((LineKind)kind, (Stage)stage));
        }
    }
    write_paragraph(out, "A gap is a blank line or a fence. 'next' starts the next game. So does "
                         "(1) a tag or label that the game already has, below a gap; (2) a broken "
                         "tag below a gap; and (3) a '1.' outside variations that is below a gap, "
                         "or below two moves of a game without tags.");
    write_paragraph(out, "Held lines are remarks on the game above if they touch it and have a gap "
                         "or a heading such as 'Game 2' below them, or if the input ends. If more "
                         "moves follow, they are read as moves. Otherwise they are the title of "
                         "the next game.");
}

/* The tag that the label gives, or else its first word in brackets. */
static Phrase name_of_label(const LabelWords *words) {
    const char *const plain = label_tag_name(words->meaning, SIDE_NONE);
    const char *const tag = plain ? plain : label_tag_name(words->meaning, SIDE_WHITE);
    return tag ? phrase("%s", tag) : phrase("(%s)", words->keys[0]);
}

static void write_label(Buffer *out, Meaning meaning) {
    Row row = {0};
    for (size_t i = 0; label_words(i); i++) {
        const LabelWords *const words = label_words(i);
        if (words->meaning != meaning) {
            continue;
        }
        if (!row.out) {
            row = row_begin(out, name_of_label(words).text);
        }
        const char *const language = language_code((size_t)words->language);
        row_add(&row, slice_of(phrase("%s: %s", language, words->keys[0]).text));
        for (size_t key = 1; key < MOST_SYNONYMS && words->keys[key]; key++) {
            row_add(&row, slice_of(words->keys[key]));
        }
    }
    buffer_add_text(out, row.out ? "\n" : "");
}

static void write_labels(Buffer *out) {
    introduce(out,
              "Letter case, accents, spaces and full stops do not matter. A label gives the tag "
              "on its left, or the like for Black; those in parentheses have no standard tag. "
              "A side may be joined to a word, as in 'Elo Weiß' or 'white_move'.");
    for (int meaning = 0; meaning < LABEL_COUNT; meaning++) {
        write_label(out, (Meaning)meaning);
    }
}

static void write_raw(Buffer *out) {
    introduce(out,
              "Text that PGN has no place for is written as {[%raw KIND] text}, and reads back "
              "with the same finding. To mend one, replace all of it, braces included, by "
              "what was meant, or delete it.");
    for (size_t i = 0; i < RAW_KIND_COUNT; i++) {
        write_row(out, RAW_KINDS[i].name, RAW_KINDS[i].meaning);
    }
    write_row(out, RAW_TAG, "a tag that is repeated, or that no tag pair can hold");
    write_paragraph(out,
                    "A mended tag goes up among the others. After unclosed-comment and "
                    "unclosed-remark, the next comment holds all that was swallowed, so move "
                    "its closing brace too. In the text, \\x7b, \\x7d and \\x5c stand for {, } "
                    "and \\, and likewise for control characters. An unknown KIND is a syntax "
                    "error.");
}

static void write_slips(Buffer *out) {
    introduce(out, "Each edit of a repair has one of these reasons.");
    for (int kind = SLIP_NONE + 1; kind < SLIP_COUNT; kind++) {
        const char *const words = slip_words((SlipKind)kind);
        int first = SLIP_NONE;
        while (strcmp(slip_words((SlipKind)first), words) != 0) {
            first++;
        }
        if (first == kind) {
            buffer_printf(out, "  %s\n", words);
        }
    }
}

static void write_articles(Buffer *out) {
    introduce(out, "The main line is found without these words, which may have any letter case. "
                   "Endings in words are those of 'alicepgn explain claims'.");
    write_words(out, "White", WHITE_WORDS);
    write_words(out, "Black", BLACK_WORDS);
    write_words(out, "between players", VERSUS_WORDS);
    write_words(out, "inside a name", NAME_PARTICLES);
    write_words(out, "an event", EVENT_WORDS);
    write_words(out, "a game's number", GAME_WORDS);
    write_words(out, "a page's number", PAGE_WORDS);
    write_words(out, "a diagram", DIAGRAM_WORDS);
    write_words(out, "BBCode", BBCODE_TAGS);
}

static void write_tiebreaks(Buffer *out) {
    introduce(out,
              "They follow FIDE's Handbook C.07. Each has our name and FIDE's code, and either "
              "may be given.");
    for (const Tiebreak *row = TIEBREAKS; row->name; row++) {
        write_row(out, phrase("%-8s%s", row->name, row->code).text, row->meaning);
        if (row->definition) {
            write_row(out, "", row->definition);
        }
    }
    write_paragraph(
        out, "In a round robin or a match, a round's value is the opponent's points. In a Swiss, a "
             "played round has the opponent's adjusted score, and a forfeit or a bye the player's "
             "own points. The rules of 2026, but not those of 2024, limit a forfeit to the "
             "opponent's adjusted score, and a bye to a draw in every round.");
    write_paragraph(out,
                    "Voluntarily unplayed rounds are forfeit losses, and byes of half a point or "
                    "none. A round without a result is a bye of none. The adjusted score counts "
                    "such a bye as a draw if only voluntarily unplayed rounds follow it.");
}

void write_topic(Buffer *out, Topic topic) {
    static void (*const WRITERS[TOPIC_COUNT])(Buffer *) = {
        [TOPIC_FORMS] = write_forms,       [TOPIC_SPELLINGS] = write_spellings,
        [TOPIC_LETTERS] = write_letters,   [TOPIC_CUTTING] = write_cutting,
        [TOPIC_LABELS] = write_labels,     [TOPIC_CLAIMS] = grammar_write,
        [TOPIC_RAW] = write_raw,           [TOPIC_SLIPS] = write_slips,
        [TOPIC_ARTICLES] = write_articles, [TOPIC_TIEBREAKS] = write_tiebreaks,
    };
    buffer_printf(out, "%s (a topic): %s\n", TOPICS[topic].name, TOPICS[topic].summary);
    WRITERS[topic](out);
}
