/* One function a command. Each may adjust the options to its needs. */
#ifndef ALICEPGN_CLI_COMMANDS_COMMANDS_H
#define ALICEPGN_CLI_COMMANDS_COMMANDS_H

#include "cli/run/run.h"
#include "rules/read/reader.h"

ExitCode command_check(Options *options);
ExitCode command_dump(Options *options);
ExitCode command_annotate(Options *options);
ExitCode command_convert(Options *options);
ExitCode command_show(Options *options);
ExitCode command_repair(Options *options);
ExitCode command_extract(Options *options);
ExitCode command_tournament(Options *options);
ExitCode command_publish(Options *options);
ExitCode command_solve(Options *options);
ExitCode command_moves(Options *options);
ExitCode command_perft(Options *options);
ExitCode command_explain(Options *options);

/* convert.c: runs a handler whose `game` writes each game, to one output or, with --split, to a
 * file for each value of a tag. */
ExitCode write_games(Options *options, Handler handler);

/* common.c */

/* Says why the command cannot run. */
ExitCode refuse_command(const char *message);
/* Writes and frees the text. With NULL for `options`, it goes to standard output. */
ExitCode print_whole(const Options *options, Buffer *text);
/* Writes into the job's output, as the options ask, and vouches for `game`. The record and the
 * verdict are its own, or those of its repair. */
void write_game(const Run *run, Job *job, const Game *game, const Record *record,
                const Verdict *verdict);
/* The position of --fen, or the usual start. False after a message. */
bool position_from_options(const Options *options, Position *position);

#endif
