/* The two writers of PGN, and what they share. pgn.c chooses between them. */
#ifndef ALICEPGN_CLI_OUTPUT_GAMES_PGN_WRITERS_H
#define ALICEPGN_CLI_OUTPUT_GAMES_PGN_WRITERS_H

#include "cli/output/games/annotations.h"

/* pgn_moves.c and pgn_copy.c: each writes the whole game, up to the end of its last word. */
void pgn_write_from_moves(Wrap *wrap, Export *export, Annotations *notes);
void pgn_copy_source(Wrap *wrap, Export *export, Annotations *notes);

/* pgn_parts.c */
void pgn_write_tags(Wrap *wrap, Export *export);
void pgn_write_number(Wrap *wrap, const Counter *counter);
void pgn_write_nag(Wrap *wrap, const Token *nag);
void pgn_write_result(Wrap *wrap, Slice result);
/* Whether movetext that starts with the current token is sure to be read as movetext. Where it is
 * not, as in "Kt-f3 d5", a writer puts the first move's number before it. */
bool pgn_opens_movetext(const Export *export);
/* Whether another token follows on the line where this one ends. */
bool pgn_shares_line_with_next(const Export *export, const Token *token);
/* Whether the current unreadable words could start a sign-off if they started a line. */
bool pgn_may_sign_off(const Export *export, bool after_mate);
/* The result to close a game with that has none of its own; empty if it is to stay open. */
Slice pgn_missing_result(const Export *export);

#endif
