/* Tells a report that the command at hand wrote before by the way that it opens. */
#include "cli/run/destination.h"

#include "parser/text/text.h"
#include "rules/read/reader.h"

#include <regex.h>
#include <stdio.h>

static const char FINDING_OR_SUMMARY[] = "^([^\n]+: (\033[^m]*m)?(error|warning|note):[^\n]* "
                                         "\\[[a-z-]+]\n|[0-9]+ games? in [0-9]+ file)";
static const char PAGE[] = "^<!DOCTYPE html>\n.*Alice Chess (games|standings)</title>\n<style>";

/* Extended regular expressions. A report that is missing here is merely kept without need. */
static const struct {
    Command command;
    const char *format;
    const char *opening;
} REPORTS[] = {
    {COMMAND_CHECK, "text", FINDING_OR_SUMMARY},
    {COMMAND_CHECK, "short", FINDING_OR_SUMMARY},
    {COMMAND_CHECK, "jsonl", "^\\{\"type\":\"(finding|summary)\","},
    {COMMAND_CHECK, "github", "^::(error|warning|notice) "},
    {COMMAND_CHECK, "sarif", "^\\{\"\\$schema\":[^\n]*\"name\":\"alicepgn\""},
    {COMMAND_CHECK, "junit", "^<\\?xml [^\n]*\n<testsuites name=\"alicepgn\""},
    {COMMAND_CHECK, "codequality", "^\\[\n(]|\\{\"description\":[^\n]*\"check_name\":)"},
    {COMMAND_ANNOTATE, "html", PAGE},
    {COMMAND_SHOW, "text", "^[^\n]*\n\n +Board A +Board B\n"},
    {COMMAND_SHOW, "svg", "^<svg .*</title>\n<defs>\n<g id=\"piece-"},
    {COMMAND_REPAIR, "text", "^(nothing to repair: |[^\n]+: game [0-9][^\n]*\n  )"},
    {COMMAND_REPAIR, "jsonl", "^\\{\"file\":[^\n]*\"certain\":"},
    {COMMAND_TOURNAMENT, "text", "^[^\n]*\n\n *No +Rank +Player "},
    {COMMAND_TOURNAMENT, "yaml", "^---\nevent: [^\n]*\nsystem: "},
    {COMMAND_TOURNAMENT, "csv", "^event,no,rank,"},
    {COMMAND_TOURNAMENT, "html", PAGE},
    {COMMAND_TOURNAMENT, "trf", "^012.*\n062 [0-9]+\r?\n092 Individual: "},
    {COMMAND_PUBLISH, "text", "^<!DOCTYPE html>\n.* – Alice Chess</title>\n<style>"},
    {COMMAND_SOLVE, "text", "^[^\n]*(White|Black)( mates in| has no m|'s mate in)"},
    {COMMAND_SOLVE, "jsonl", "^\\{\"file\":[^\n]*\"mate_in\":"},
    {COMMAND_PERFT, "text", "^([a-h][1-8][a-h][1-8][a-z]?: [0-9]+\n)*[0-9]+\n$"},
    {COMMAND_EXPLAIN, "text", "^[a-z-]+( \\(|  +)(error|warning|note|a reason|a topic|a grammar)"},
};

static bool matches(const char *pattern, Slice head) {
    char text[INPUT_HEAD_SIZE + 1];
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) != 0) {
        return false;
    }
    snprintf(text, sizeof text, "%.*s", (int)head.length, head.data);
    const bool found = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}

/* A game may have a move on each line too. But `moves` sorts them, and they are all of one side. */
static bool is_list_of_moves(Slice head) {
    bool is_list = matches("^([A-Za-h][-A-Za-z0-9=+#]+\n)+$", head);
    for (Slice rest = head; is_list && rest.length;) {
        const Slice move = text_next_item(&rest, '\n');
        is_list = !rest.length || slice_compare(move, rest) < 0;
    }
    const ReadSettings settings = {.format = FORMAT_PGN};
    Reader reader = {0};
    Game game;
    is_list = is_list && reader_first(&reader, &settings, NULL, head, &game) == READ_GAME &&
              game.verdict->status != STATUS_VALID;
    reader_free(&reader);
    return is_list;
}

/* Games that were saved along with their messages start like a report, but have lines of tags. */
static bool has_tag_line(Input *input) {
    char block[INPUT_HEAD_SIZE];
    char last[2] = {0};
    for (size_t length = 1; length;) {
        length = input_read(input, block, sizeof block);
        for (size_t i = 0; i < length; i++) {
            if (last[0] == '\n' && last[1] == '[' && is_upper(block[i])) {
                return true;
            }
            last[0] = last[1];
            last[1] = block[i];
        }
    }
    return false;
}

bool is_earlier_report(Input *input, const Options *options) {
    const Slice format = destination_format(options);
    for (size_t i = 0; i < COUNT_OF(REPORTS); i++) {
        if (REPORTS[i].command == options->command && slice_is(format, REPORTS[i].format)) {
            return matches(REPORTS[i].opening, input_head(input)) && !has_tag_line(input) &&
                   !input->error.text[0];
        }
    }
    return options->command == COMMAND_MOVES && is_list_of_moves(input_head(input));
}
