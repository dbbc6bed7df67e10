/* Writes the positions of a game's main line, one a line, as FEN or as EPD. */
#include "cli/output/escape.h"
#include "cli/output/games/dump.h"
#include "rules/core/fen.h"

#include <inttypes.h>

/* An EPD string has no way to hold a quote, and many readers end it at a semicolon. */
static void add_file_name(Buffer *out, const char *name) {
    const size_t start = out->length;
    escape_terminal(out, slice_of(name));
    for (size_t i = start; i < out->length; i++) {
        if (is_one_of(out->data[i], "\";\\")) {
            out->data[i] = '_';
        }
    }
}

/* `next` is the move that was played from the position, or NULL. EPD has FEN's first four fields,
 * and then operations, in the order of their names. */
static void write_position(Buffer *out, const Game *game, bool as_epd, const Position *pos,
                           uint32_t ply, const Step *next) {
    const FenText fen = fen_of(pos);
    if (!as_epd) {
        buffer_add_text(out, fen.text);
        buffer_add_char(out, '\n');
        return;
    }
    Slice fields = slice_of(fen.text);
    for (int field = FEN_PLACEMENT; field <= FEN_EN_PASSANT; field++) {
        buffer_add(out, text_next_word(&fields));
        buffer_add_char(out, ' ');
    }
    buffer_printf(out, "fmvn %" PRIu32 "; hmvc %" PRIu32 "; id \"", pos->fullmove, pos->halfmoves);
    if (strcmp(game->file, "-") != 0) {
        add_file_name(out, game->file);
        buffer_add_text(out, ": ");
    }
    buffer_printf(out, "game %" PRIu64 ", ply %" PRIu32 "\";", game->number, ply);
    if (next) {
        buffer_printf(out, " sm %s;", san_text(next->move, next->facts, &NOTATION_SAN).text);
    }
    buffer_add_char(out, '\n');
}

void dump_positions(Buffer *out, const Game *game, bool as_epd, bool final_only) {
    if (!game->verdict->has_start) {
        return;
    }
    uint32_t ply = 0;
    Walk walk;
    walk_start(&walk, game->record, game->verdict, final_only ? 0 : WALK_POSITIONS);
    for (; walk_next_main_move(&walk); ply++) {
        if (!final_only) {
            write_position(out, game, as_epd, &walk.line->before, ply, walk.step);
        }
    }
    write_position(out, game, as_epd, &game->verdict->final, ply, NULL);
}
