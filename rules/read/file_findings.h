/* The words of the findings that are about a whole file, which the program and the page share. */
#ifndef ALICEPGN_RULES_READ_FILE_FINDINGS_H
#define ALICEPGN_RULES_READ_FILE_FINDINGS_H

#include "rules/verdict/phrase.h"

Phrase file_guessed_encoding(uint64_t byte);
Phrase file_unreadable(const char *reason, bool after_games);
const char *file_without_games(bool some_skipped);

#endif
