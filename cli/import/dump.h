/* Reads the YAML and JSON that `dump` writes, or that a person or script wrote like it, as text
 * in FORMAT_PARTS. */
#ifndef ALICEPGN_CLI_IMPORT_DUMP_H
#define ALICEPGN_CLI_IMPORT_DUMP_H

#include "cli/import/import.h"
#include "rules/verdict/judge_options.h"

typedef struct DumpReader DumpReader;

/* DUMP_FORM_NONE unless the start of a text shows that it is a dump. */
DumpForm dump_detect(Slice head);

/* `read` gives valid UTF-8. `options` are those that the games will be judged with, or NULL for the
 * usual ones. NULL if memory ran out. */
DumpReader *dump_reader_new(DumpForm form, ImportRead *read, void *context,
                            const JudgeOptions *options);
/* Appends the next whole game. False at the end, or when `out` has failed or been refused. */
bool dump_reader_next(DumpReader *reader, Imported *out);
void dump_reader_free(DumpReader *reader);

#endif
