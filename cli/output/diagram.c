/* A diagram is a position with at most one spot on each square. This file places the spots, and
 * writes the diagram for a terminal or a pipe, three characters a square; svg.c draws it. */
#include "cli/output/diagram.h"

#include "parser/text/text.h"

/* Brackets mark a square with or without colour. */
static const char BRACKETS[SPOT_KINDS][3] = {"  ", "()", "[]", "**"};

static void mark_pieces(Diagram *diagram, Bitboard squares, Spot spot) {
    while (squares) {
        const Square square = bb_pop(&squares);
        diagram->spots[pos_board_at(&diagram->position, square)][square] = (uint8_t)spot;
    }
}

void diagram_of_scene(Diagram *diagram, const Scene *scene) {
    *diagram = (Diagram){.position = scene->shown};
    for (size_t i = 0; i < scene->arrow_count; i++) {
        const Move move = scene->arrows[i];
        const Board board = pos_board_at(&scene->shown, move.from);
        /* An escape is marked where it arrives, and an attempt on the board that it starts from. */
        diagram->spots[scene->arrows_escape ? board_other(board) : board][move.to] = SPOT_TO;
        diagram->spots[board][move.from] = SPOT_FROM;
    }
    mark_pieces(diagram, scene->obstacles | scene->attackers, SPOT_TROUBLE);
}

void diagram_of_position(Diagram *diagram, const Position *position, const Move *last) {
    *diagram = (Diagram){.position = *position};
    if (last) {
        const Board arrival = pos_board_at(position, last->to);
        diagram->spots[board_other(arrival)][last->from] = SPOT_FROM;
        diagram->spots[arrival][last->to] = SPOT_TO;
    }
    if (pos_checkers(position)) {
        mark_pieces(diagram, pos_own(position, KING), SPOT_TROUBLE);
    }
}

static void write_square(Buffer *out, const Diagram *diagram, Board board, Square square,
                         Look look) {
    enum { WHITE_KING = 0x2654, BLACK_KING = 0x265a };
    /* Among the terminal's 256 colours, for a dark and for a light square. */
    static const char *const BACKGROUNDS[SPOT_KINDS][2] = {
        {"137", "180"}, {"143", "186"}, {"107", "150"}, {"167", "167"}};
    const Position *const pos = &diagram->position;
    const Spot spot = (Spot)diagram->spots[board][square];
    const char letter = pos_letter_at(pos, board, square);
    const bool white = is_upper(letter);
    if (look.color) {
        buffer_printf(out, "\033[48;5;%s;38;5;%sm",
                      BACKGROUNDS[spot][(square_file(square) + square_rank(square)) % 2],
                      white ? "231" : "16");
    }
    buffer_add_char(out, BRACKETS[spot][0]);
    if (letter == '.') {
        buffer_add_char(out, look.color ? ' ' : '.');
    } else if (look.unicode) {
        /* In colour, the filled shapes serve both sides. Unicode counts from the king down. */
        const uint32_t king = white && !look.color ? WHITE_KING : BLACK_KING;
        utf8_add(out, king + (uint32_t)(KING - pos_piece_at(pos, square)));
    } else {
        buffer_add_char(out, letter);
    }
    buffer_add_char(out, BRACKETS[spot][1]);
}

static void write_legend(Buffer *out, const Diagram *diagram, size_t indent,
                         const char *const legend[SPOT_KINDS]) {
    bool any = false;
    for (int spot = SPOT_FROM; spot < SPOT_KINDS; spot++) {
        if (memchr(diagram->spots, spot, sizeof diagram->spots)) {
            buffer_add_repeated(out, ' ', any ? 3 : indent);
            buffer_printf(out, "%c %c %s", BRACKETS[spot][0], BRACKETS[spot][1], legend[spot]);
            any = true;
        }
    }
    if (any) {
        buffer_add_char(out, '\n');
    }
}

void diagram_write_text(Buffer *out, const Diagram *diagram, Look look, size_t indent,
                        const char *const legend[SPOT_KINDS]) {
    const char *const files =
        diagram->flipped ? "   h  g  f  e  d  c  b  a    " : "   a  b  c  d  e  f  g  h    ";
    buffer_add_repeated(out, ' ', indent);
    buffer_add_text(out, "   Board A                      Board B\n");
    for (int row = 0; row < 8; row++) {
        buffer_add_repeated(out, ' ', indent);
        for (Board board = BOARD_A; board <= BOARD_B; board++) {
            buffer_add_char(out, square_name(diagram_square(diagram, row, 0)).text[1]);
            buffer_add_char(out, ' ');
            for (int column = 0; column < 8; column++) {
                write_square(out, diagram, board, diagram_square(diagram, row, column), look);
            }
            buffer_add_text(out, look.color ? "\033[0m   " : "   ");
        }
        buffer_end_line(out);
    }
    buffer_add_repeated(out, ' ', indent);
    buffer_add_text(out, files);
    buffer_add_text(out, files);
    buffer_end_line(out);
    write_legend(out, diagram, indent, legend);
}
