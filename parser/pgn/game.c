/* Cuts PGN text into games. lines.c gives each line a kind, and the table below gives the line to
 * this game or the next, by its kind and by how far this game has come. A line is read once, when
 * its game is known, and nothing that was read is taken back.
 *
 * Prose below moves may be a remark on this game or the title of the next, so it is held, unread,
 * until another kind of line decides. `alicepgn explain cutting` prints the table. */
#include "parser/pgn/game.h"

#include "parser/pgn/lines.h"
#include "parser/pgn/tag.h"
#include "parser/record/next_game.h"
#include "parser/text/invariant.h"

typedef enum {
    NEVER,         /* no line has that kind there */
    TAG,           /* read it as a tag, or as a broken one */
    TITLE,         /* read it as a remark */
    MOVES,         /* read it as movetext, and so any lines that are held */
    ENDING,        /* read it as more of the game's end */
    HOLD,          /* leave it unread for now */
    NEXT,          /* it starts the next game */
    TAG_OR_NEXT,   /* NEXT if the game has that tag, and there is a gap above */
    TITLE_OR_NEXT, /* likewise, for the label "White:" */
    MOVES_OR_NEXT, /* NEXT if there is a gap above */
    FIRST_OR_NEXT, /* NEXT unless this game could be at its first move */
} Action;

/* clang-format off */
static const Action ACTIONS[KIND_COUNT][STAGE_COUNT] = {
    /*                   ABOVE  TAGS           MOVES          ASIDE          ENDED   BETWEEN */
    [KIND_TAG]        = {TAG,   TAG_OR_NEXT,   NEXT,          NEXT,          NEXT,   NEXT},
    [KIND_BROKEN_TAG] = {TAG,   TAG,           MOVES_OR_NEXT, MOVES_OR_NEXT, NEXT,   NEXT},
    [KIND_FIRST_MOVE] = {MOVES, MOVES,         FIRST_OR_NEXT, NEXT,          NEXT,   NEXT},
    [KIND_MOVES]      = {MOVES, MOVES,         MOVES,         MOVES,         NEXT,   NEXT},
    [KIND_ENDING]     = {NEVER, NEVER,         MOVES,         NEVER,         ENDING, NEVER},
    [KIND_DOUBTFUL]   = {TITLE, MOVES,         HOLD,          HOLD,          HOLD,   HOLD},
    [KIND_PLAYERS]    = {TITLE, TITLE_OR_NEXT, HOLD,          NEXT,          HOLD,   NEXT},
    [KIND_PROSE]      = {TITLE, TITLE,         HOLD,          HOLD,          HOLD,   HOLD},
};
/* clang-format on */

const char *pgn_action_name(LineKind kind, Stage stage) {
    static const char *const NAMES[] = {
        [NEVER] = "-",
        [TAG] = "tag",
        [TITLE] = "title",
        [MOVES] = "moves",
        [ENDING] = "ending",
        [HOLD] = "hold",
        [NEXT] = "next",
        [TAG_OR_NEXT] = "tag(1)",
        [TITLE_OR_NEXT] = "title(1)",
        [MOVES_OR_NEXT] = "moves(2)",
        [FIRST_OR_NEXT] = "moves(3)",
    };
    return NAMES[ACTIONS[kind][stage]];
}

typedef struct {
    Scanner *scanner;
    Stage stage;
    bool names_players; /* with labels */
    bool has_first_number;
    uint32_t header_plies; /* a broken tag counts as one */
    uint32_t held_end;     /* the lines from the scanner's position up to here are held */
    uint32_t remarks_end;  /* of those among them that are remarks on this game; 0 until known */
    uint32_t moves_end;    /* prose before this has more moves below it, and so is movetext */
} GameSoFar;

/* A "1." may be Black's, as in "1. e4 1. e5", or start a variation. In a game with tags, such as
 * any that we write, it is a wrong number unless a gap is above it. */
static bool first_move_starts_game(const GameSoFar *game, Margin above) {
    const uint32_t plies = game->scanner->plies - game->header_plies;
    const bool has_begun = plies > 0 || game->has_first_number;
    return game->scanner->depth == 0 &&
           (above.is_gap ? has_begun : plies > 1 && !scanner_has_tags(game->scanner));
}

static Action action_for(const GameSoFar *game, const TextLine *line, Margin above) {
    if (game->stage == STAGE_MOVES && line->start < game->moves_end) {
        return MOVES;
    }
    const Action action = ACTIONS[line->kind][game->stage];
    INVARIANT(action != NEVER);
    switch (action) {
    case TAG_OR_NEXT:
        return above.is_gap && scanner_has_tag(game->scanner, &line->tag) ? NEXT : TAG;
    case TITLE_OR_NEXT: return above.is_gap && game->names_players ? NEXT : TITLE;
    case MOVES_OR_NEXT: return above.is_gap ? NEXT : MOVES;
    case FIRST_OR_NEXT: return first_move_starts_game(game, above) ? NEXT : MOVES;
    default: return action;
    }
}

static void read_tag(GameSoFar *game, const TextLine *line) {
    Scanner *const scanner = game->scanner;
    game->stage = STAGE_TAGS;
    if (line->kind == KIND_TAG) {
        scanner_push_tag(scanner, &line->tag);
        scanner->at = line->tag.end;
    } else if (line->remark.end) {
        scanner->at = line->remark.end;
        scanner_count_ply(scanner, line->start);
        scanner_push(scanner, line->start,
                     (Token){.kind = TOKEN_FAULT, .detail = FAULT_BROKEN_TAG});
    } else {
        movetext_read_item(scanner); /* a stray closing bracket */
    }
}

/* The commas and full stops of [White "Ada"], [Black "Bo"]. mean nothing. */
static void skip_commas(Scanner *scanner) {
    for (uint32_t at = scanner->at; is_one_of(scanner_peek(scanner, at), ",. "); at++) {
        scanner->at = scanner->text[at] == ' ' ? scanner->at : at + 1;
    }
}

static void end_header(GameSoFar *game) {
    Scanner *const scanner = game->scanner;
    game->header_plies = scanner->plies;
    if (scanner->record.has_fallbacks && !scanner_stopped(scanner)) {
        labels_make_tags(scanner);
    }
}

static void read_moves(GameSoFar *game) {
    Scanner *const scanner = game->scanner;
    if (game->stage < STAGE_MOVES) {
        end_header(game);
        scanner->in_moves = true;
        scanner->record.follows_result = scanner->first_place == LINE_MIDDLE && scanner->at == 0;
    }
    game->stage = movetext_read_item(scanner) ? STAGE_ENDED : STAGE_MOVES;
    if (game->stage == STAGE_MOVES && !scanner_stopped(scanner)) {
        fast_lexer_read(scanner);
    }
}

/* Reads a line that belongs to this game. */
static void read_line(GameSoFar *game, Action action, const TextLine *line) {
    Scanner *const scanner = game->scanner;
    scanner->at = line->start;
    scanner_begin_item(scanner);
    if (action == TAG) {
        read_tag(game, line);
        skip_commas(scanner);
    } else if (action == MOVES) {
        game->has_first_number |= line->kind == KIND_FIRST_MOVE;
        read_moves(game);
    } else if (line->remark.end) {
        comment_push(scanner, line->remark, false);
    } else {
        movetext_read_item(scanner);
    }
    if (line->kind == KIND_PLAYERS && game->stage < STAGE_MOVES) {
        game->names_players = true;
        game->stage = STAGE_TAGS;
    }
    if (game->stage == STAGE_ENDED) {
        scanner_settle(scanner);
    }
}

/* Reads the held lines up to `end` as remarks. */
static void read_held_lines(GameSoFar *game, uint32_t end) {
    Scanner *const scanner = game->scanner;
    while (scanner->at < end && !scanner_stopped(scanner)) {
        const Margin above = scanner_margin(scanner, scanner->at);
        const TextLine line = line_after(scanner, game->stage, above);
        scanner->record.quoted_in_mail |= above.has_quoting;
        read_line(game, TITLE, &line);
    }
}

/* Whether a comment that has lost its end ran up to the next game. Among tags, more tags go on with
 * the header. */
static bool ran_to_next_game(const GameSoFar *game, Margin below) {
    const Token *const last = scanner_last_token(game->scanner);
    return last && last->kind == TOKEN_COMMENT && last->flags & COMMENT_UNCLOSED &&
           (game->stage >= STAGE_MOVES ||
            text_starts_first_move(scanner_rest(game->scanner, below.end)));
}

static bool holds_lines(const GameSoFar *game) {
    return game->stage == STAGE_ASIDE || game->stage == STAGE_BETWEEN;
}

/* Held lines are remarks on this game if they touch it, and a gap or a heading parts them from the
 * next. */
static void note_remarks(GameSoFar *game, Margin above) {
    if (!holds_lines(game)) {
        game->held_end = game->scanner->at;
        game->remarks_end = 0;
    }
    if (!game->remarks_end &&
        (above.is_gap || text_is_heading(scanner_rest(game->scanner, above.end)))) {
        game->remarks_end = game->held_end;
    }
}

/* Takes the next line; false if the game is over. */
static bool take_line(GameSoFar *game) {
    Scanner *const scanner = game->scanner;
    const Margin above = scanner_margin(scanner, holds_lines(game) ? game->held_end : scanner->at);
    if (above.end == scanner->end) {
        read_held_lines(game, holds_lines(game) ? game->held_end : 0);
        scanner->at = scanner->end;
        scanner->record.ends_input = game->stage < STAGE_MOVES;
        return false;
    }
    if (ran_to_next_game(game, above)) {
        return false;
    }
    const TextLine line = line_after(scanner, game->stage, above);
    const Action action = action_for(game, &line, above);
    if (action == HOLD) {
        note_remarks(game, above);
        game->held_end = line.remark.end;
        game->stage = game->stage < STAGE_ENDED ? STAGE_ASIDE : STAGE_BETWEEN;
    } else if (!holds_lines(game) && action != NEXT) {
        scanner->record.quoted_in_mail |= above.has_quoting;
        read_line(game, action, &line);
    } else if (action == MOVES) {
        game->moves_end = line.start;
        game->stage = STAGE_MOVES;
    } else if (holds_lines(game)) {
        note_remarks(game, above);
        read_held_lines(game, game->remarks_end);
    }
    return action != NEXT;
}

static bool has_fault(const Scanner *scanner) {
    for (uint32_t i = 0; i < scanner_token_count(scanner); i++) {
        if (scanner_token(scanner, i)->kind == TOKEN_FAULT) {
            return true;
        }
    }
    return false;
}

bool pgn_read_game(Scanner *scanner) {
    fast_tags_read(scanner);
    GameSoFar game = {.scanner = scanner,
                      .stage = scanner_has_tags(scanner) ? STAGE_TAGS : STAGE_ABOVE};
    while (!scanner_stopped(scanner) && take_line(&game)) {
    }
    /* Prose and labels that the input ends in are no game. */
    if (scanner->record.ends_input && !scanner_has_tags(scanner) && !has_fault(scanner)) {
        return false;
    }
    if (game.stage < STAGE_MOVES) {
        end_header(&game);
    }
    if (!scanner_stopped(scanner)) {
        scanner_skip_space(scanner);
    }
    movetext_close_variations(scanner);
    numbers_settle(scanner);
    movetext_settle_forfeit(scanner);
    return true;
}
