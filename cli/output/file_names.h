/* Makes file names of users' texts. They are safe on every common system and in a shell, and stay
 * distinct where case or accents are ignored. */
#ifndef ALICEPGN_CLI_OUTPUT_FILE_NAMES_H
#define ALICEPGN_CLI_OUTPUT_FILE_NAMES_H

#include "parser/text/index.h"

/* Start from a zeroed one. */
typedef struct {
    Index names;
    Index folded;            /* numbered like `names` */
    ARRAY(uint32_t) clashes; /* how often each was wanted again */
    Buffer name;
    Buffer key;
} FileNames;

/* Gives the text the next number. False if memory ran out. */
bool file_names_add(FileNames *names, Slice text);
Slice file_names_get(const FileNames *names, size_t number);
void file_names_free(FileNames *names);

#endif
