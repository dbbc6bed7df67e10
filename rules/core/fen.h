/* Positions as text. Six forms are read; the one with `|` before a piece on board B is written. */
#ifndef ALICEPGN_RULES_CORE_FEN_H
#define ALICEPGN_RULES_CORE_FEN_H

#include "rules/core/position.h"

#include <stddef.h>

enum { FEN_SIZE = 144, FEN_ERROR_SIZE = 128 };

/* The fields in their order; a FEN may stop after any of them. */
typedef enum {
    FEN_PLACEMENT,
    FEN_TURN,
    FEN_CASTLING,
    FEN_EN_PASSANT,
    FEN_HALFMOVES,
    FEN_FULLMOVE,
    FEN_FIELD_COUNT
} FenField;

typedef struct {
    char text[FEN_SIZE];
} FenText;

/* "S" is a pawn on board B to vchess.club, and a knight to problemists. A FEN that has another of
 * vchess.club's letters, or its fields, is read its way whatever is said here. */
typedef enum { FEN_S_UNSTATED, FEN_S_IS_PAWN, FEN_S_IS_KNIGHT } FenLetterS;

typedef struct {
    Position position;
    int field_count;
    Bitboard stale_castling;         /* the home squares of rooks whose right was dropped */
    bool only_waiting_side_in_check; /* all else that fen_read asks holds */
    bool is_from_vchess;
    Bitboard written_as_s;
    bool s_may_be_knight; /* it was read as a pawn, but nothing shows which is meant */
    char error[FEN_ERROR_SIZE];
} FenReading;

FenText fen_of(const Position *pos);
/* Reads the text alone: the position may be impossible, and is fit only for comparing. */
bool fen_parse(const char *text, size_t length, EnPassantRule rule, FenLetterS letter_s,
               FenReading *reading);
/* Reads a position that can be played from. */
bool fen_read(const char *text, size_t length, EnPassantRule rule, FenLetterS letter_s,
              FenReading *reading);

#endif
