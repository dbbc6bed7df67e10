#include "cli/run/earlier_report.h"

#include "cli/io/input.h"

#include <regex.h>
#include <stdio.h>

/* Extended regular expressions. A report that none of them knows is merely kept without need. */
static const char *const OPENINGS[] = {
    /* check */
    "^[^\n]+: (\033[^m]*m)?(error|warning|note):[^\n]* \\[[a-z-]+]\n",
    "^[0-9]+ games? in [0-9]+ files?: ",
    "^::(error|warning|notice) ",
    "^\\{\"(type|\\$schema)\":",
    "^\\[\n(]|\\{\"description\":)",
    "^<\\?xml [^\n]*\n<testsuites name=\"alicepgn\"",
    /* repair and solve */
    "^[^\n]+: game [0-9][^\n]*\n  (line [0-9]+: |[^\n]*![A-Z]+[0-9]+: |the (second )?sheets? )",
    "^[^\n]+: game [0-9]+: [^\n]*( mates? in [0-9]| has no move: )",
    "^[^\n]* mates in [0-9]+\n  1\\.",
    "^\\{\"file\":[^\n]*\"(certain|mate_in)\":",
    /* show, and the pages */
    "^[^\n]*\n\n +Board A +Board B\n",
    "^<svg xmlns=",
    "^<!DOCTYPE html>\n.*<title>[^\n]*Alice Chess (games|standings)</title>\n<style>",
    /* tournament */
    "^[^\n]*\n\n *No +Rank +Player ",
    "^(event,no,rank,|---\nevent: |012 .*\n001 )",
    /* perft and explain */
    "^([a-h][1-8][a-h][1-8][a-z]?: )?[0-9]+\n($|[a-h][1-8][a-h][1-8][a-z]?: )",
    "^[a-z-]+( \\((error|warning|note|a reason)|  +(error|warning|note)  )",
};

/* This may as well be a game with a move on each line, unless `moves` is to write another. */
static const char LIST_OF_MOVES[] = "^([A-Za-z][^ ,;\t\n]*\n)+$";

static bool matches(const char *pattern, const char *text) {
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) != 0) {
        return false;
    }
    const bool found = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}

bool is_earlier_report(Slice head, Command command) {
    char text[INPUT_HEAD_SIZE + 1];
    snprintf(text, sizeof text, "%.*s", (int)head.length, head.data);
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        if (matches(OPENINGS[i], text)) {
            return true;
        }
    }
    return command == COMMAND_MOVES && matches(LIST_OF_MOVES, text);
}
