/* What each reading and judging option means, for the program, the library and the page alike. */
#ifndef ALICEPGN_RULES_READ_SETTINGS_H
#define ALICEPGN_RULES_READ_SETTINGS_H

#include "parser/parser.h"
#include "rules/verdict/judge_options.h"
#include "rules/verdict/phrase.h"

enum { ENCODING_NAME_SIZE = 64 };

/* All zero is the default. */
typedef struct {
    JudgeOptions judge;
    Format format;
    char encoding[ENCODING_NAME_SIZE]; /* empty if none is named */
} ReadSettings;

bool settings_know(const char *name);
/* Takes an option by its long name; `value` is NULL for a switch. Returns what is wrong, such as
 * "use arrival or departure", or an empty phrase. */
Phrase settings_set(ReadSettings *settings, const char *name, const char *value);
/* Reads a set of piece letters, and returns what is wrong likewise. */
Phrase settings_read_letters(LetterSet *set, Slice value);
Phrase settings_read_code(Code *code, Slice name);
Phrase settings_read_codes(CodeSet *codes, Slice list);
/* Whether the code is ignored or demoted to no effect, since it always stops a replay. */
bool settings_is_futile(const ReadSettings *settings, Code code);

#endif
